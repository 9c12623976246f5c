# The shared libraries of docs/user/embedding.md, and the example of a Clang tool.

# hlslspv_share_library(<target> <file name> <folder in lib/>)
function(hlslspv_share_library target name folder)
  add_library(${target} SHARED "${PROJECT_BINARY_DIR}/PrecompiledLLVM.cpp")
  target_link_libraries(${target} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,hlslspv${folder}>")
  target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--as-needed)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

# It may share a process with another LLVM, so its own stays hidden.
hlslspv_share_library(hlslspv-api hlslspv API)
hlslspv_link_clang(hlslspv-api)
target_link_options(hlslspv-api PRIVATE
  "LINKER:--version-script=${PROJECT_SOURCE_DIR}/lib/API/Exports.map")
if(NOT HLSLSPV_SANITIZERS) # Their runtime is in the program.
  target_link_options(hlslspv-api PRIVATE LINKER:--no-undefined)
endif()
set_target_properties(hlslspv-api PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR})

# It takes Clang and LLVM from the program that loads it.
hlslspv_share_library(hlslspv-clang hlslspv-clang Tooling)

add_library(hlslspv-plugin MODULE plugin/Loader.cpp)
target_link_libraries(hlslspv-plugin PRIVATE hlslspvSupport)
hlslspv_check_tool(hlslspv-plugin plugin)
add_dependencies(hlslspv-plugin hlslspv-clang)
set_target_properties(hlslspv-plugin PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

if(HLSLSPV_BUILD_TESTS)
  find_library(HLSLSPV_SHARED_CLANG clang-cpp HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
  add_executable(find-samples-in-loops "${PROJECT_SOURCE_DIR}/examples/tooling/FindSamplesInLoops.cpp")
  target_link_libraries(find-samples-in-loops PRIVATE
    hlslspvSettings hlslspv-clang "${HLSLSPV_SHARED_CLANG}" LLVM)
endif()
