# The settings that all targets share, and the functions that define them.

add_library(hlslspvSettings INTERFACE)
target_include_directories(hlslspvSettings INTERFACE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include")
target_include_directories(hlslspvSettings SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(hlslspvSettings INTERFACE SPIRV-Headers::SPIRV-Headers)
target_compile_options(hlslspvSettings INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers
  $<$<BOOL:${HLSLSPV_WERROR}>:-Werror>
  -fPIC -fno-exceptions -fvisibility=hidden -ffunction-sections -fdata-sections)

# GNU ld needs Clang's and LLVM's archives after all of ours, which is where the dependencies
# of the shared settings go.
target_link_libraries(hlslspvSettings INTERFACE
  "$<$<BOOL:$<TARGET_PROPERTY:HLSLSPV_LINKS_CLANG>>:hlslspvClangArchives>")
add_library(hlslspvClangArchives INTERFACE)
target_link_libraries(hlslspvClangArchives INTERFACE
  "$<LINK_GROUP:RESCAN,${HLSLSPV_CLANG_LIBRARIES}>" ${HLSLSPV_LLVM_LIBRARIES})
function(hlslspv_link_clang target)
  set_target_properties(${target} PROPERTIES HLSLSPV_LINKS_CLANG ON)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/Optimization.cmake")

# Each precompiled header is built once and shared by all its users.
foreach(header LLVM Clang)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/Precompiled${header}.cpp" CONTENT "")
  add_library(hlslspvPrecompiled${header} OBJECT "${PROJECT_BINARY_DIR}/Precompiled${header}.cpp")
  target_link_libraries(hlslspvPrecompiled${header} PRIVATE hlslspvSettings)
  target_precompile_headers(hlslspvPrecompiled${header} PRIVATE
    "${PROJECT_SOURCE_DIR}/cmake/Precompiled${header}.h")
endforeach()

function(hlslspv_configure_target target uses_clang)
  target_link_libraries(${target} PUBLIC hlslspvSettings)
  if(uses_clang)
    target_precompile_headers(${target} REUSE_FROM hlslspvPrecompiledClang)
  else()
    target_precompile_headers(${target} REUSE_FROM hlslspvPrecompiledLLVM)
  endif()
endfunction()

# Fails the build of a library that uses more than the ones below it. Those that
# see Clang pass that right upward.
function(hlslspv_check_layer target links clang_headers)
  set(archives "$<TARGET_FILE:${target}>")
  list(FILTER links INCLUDE REGEX "^hlslspv")
  foreach(link IN LISTS links)
    get_property(below TARGET ${link} PROPERTY HLSLSPV_ARCHIVES)
    list(APPEND archives ${below})
    get_property(headers TARGET ${link} PROPERTY HLSLSPV_CLANG_HEADERS)
    if(headers STREQUAL "clang/")
      set(clang_headers clang/)
    endif()
  endforeach()
  list(REMOVE_DUPLICATES archives)
  set_target_properties(${target} PROPERTIES
    HLSLSPV_ARCHIVES "${archives}" HLSLSPV_CLANG_HEADERS "${clang_headers}")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/utils/building/check_layer.py"
            "--nm=${CMAKE_NM}" "--clang=${clang_headers}" "${PROJECT_SOURCE_DIR}" ${archives}
    VERBATIM)
endfunction()

# Fails the build of a target whose folder in tools/ includes a header of the operating system.
function(hlslspv_check_tool target folder)
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/utils/building/check_layer.py"
            "--tool=${folder}" "${PROJECT_SOURCE_DIR}"
    VERBATIM)
endfunction()

# hlslspv_add_library(<folder> [CLANG | CLANG_BASIC] [LINK <library>...])
# CLANG marks a library that includes Clang's AST, and CLANG_BASIC one that needs
# only its diagnostics. None links Clang or LLVM: a plugin takes those from its host.
function(hlslspv_add_library name)
  cmake_parse_arguments(ARG "CLANG;CLANG_BASIC" "" "LINK" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lib/${name}/*.cpp")
  add_library(hlslspv${name} STATIC ${sources})
  hlslspv_configure_target(hlslspv${name} ${ARG_CLANG})
  target_include_directories(hlslspv${name} PRIVATE "${PROJECT_SOURCE_DIR}/lib/${name}")
  target_link_libraries(hlslspv${name} PUBLIC ${ARG_LINK})
  set(clang_headers "")
  if(ARG_CLANG)
    set(clang_headers clang/)
  elseif(ARG_CLANG_BASIC)
    set(clang_headers clang/Basic/)
  endif()
  hlslspv_check_layer(hlslspv${name} "${ARG_LINK}" "${clang_headers}")
endfunction()

# hlslspv_add_tool(<folder> [LINK <library>...])
function(hlslspv_add_tool name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/${name}/*.cpp")
  add_executable(${name} ${sources})
  hlslspv_configure_target(${name} OFF)
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  hlslspv_link_clang(${name})
  target_link_options(${name} PRIVATE LINKER:--gc-sections LINKER:--as-needed)
  hlslspv_check_tool(${name} ${name})
endfunction()
