# The part of the C++ library that SPIRV-Tools uses. Loading the system's whole library takes a
# fifth of a small shader's time, so the command loads this one first, under the same SONAME.

set(users "")
foreach(target IN LISTS HLSLSPV_SHARED_SPIRV_TOOLS)
  get_target_property(file ${target} LOCATION)
  list(APPEND users "${file}")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${users})
execute_process(COMMAND "${CMAKE_NM}" --dynamic --undefined-only ${users}
  OUTPUT_VARIABLE listing)
string(REGEX MATCHALL "[A-Za-z0-9_]+@(GLIBCXX|CXXABI)_[0-9.]+" symbols "${listing}")
list(REMOVE_DUPLICATES symbols)
if(NOT symbols)
  return()
endif()
list(APPEND symbols _ZSt15set_new_handlerPFvvE@GLIBCXX_3.4) # For the command to call.

set(kept "")
set(versions "")
foreach(symbol IN LISTS symbols)
  string(REPLACE @ ";" symbol ${symbol})
  list(POP_FRONT symbol name version)
  list(APPEND kept "LINKER:--undefined=${name}")
  list(APPEND versions ${version})
  string(APPEND names_${version} "${name}; ")
endforeach()
list(REMOVE_DUPLICATES versions)
set(script "")
foreach(version IN LISTS versions)
  string(APPEND script "${version} { global: ${names_${version}}local: *; };\n")
endforeach()
set(map "${CMAKE_CURRENT_BINARY_DIR}/ValidatorRuntime.map")
file(CONFIGURE OUTPUT "${map}" CONTENT "${script}")

# Its name has no "lib", so that ldconfig never offers it to other programs.
add_library(validator-runtime MODULE "${PROJECT_BINARY_DIR}/PrecompiledLLVM.cpp")
set_target_properties(validator-runtime PROPERTIES PREFIX "" LINK_DEPENDS "${map}"
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/hlslspv")
target_link_options(validator-runtime PRIVATE ${kept} "LINKER:--version-script=${map}"
  LINKER:-soname,libstdc++.so.6,-Bsymbolic,--gc-sections,--as-needed,--no-undefined)
add_dependencies(hlslspv validator-runtime)
# Unlike a RUNPATH, an RPATH comes before LD_LIBRARY_PATH, where the Vulkan SDK puts a
# SPIRV-Tools that needs other symbols.
target_link_options(hlslspv PRIVATE LINKER:--disable-new-dtags)
