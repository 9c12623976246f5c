# What find_package(hlslspv) loads; docs/user/cmake.md describes it.

if(CMAKE_VERSION VERSION_LESS 3.20)
  set(hlslspv_FOUND FALSE)
  set(hlslspv_NOT_FOUND_MESSAGE "hlslspv needs CMake 3.20 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/hlslspvTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hlslspvShaders.cmake")
