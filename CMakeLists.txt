cmake_minimum_required(VERSION 3.25)
project(hlslspv VERSION 0.1.0 LANGUAGES C CXX)

option(HLSLSPV_WERROR "Treat compiler warnings as errors" ON)
option(HLSLSPV_BUILD_TESTS "Build the tests" ON)
option(HLSLSPV_FUZZERS "Build the libFuzzer programs, and everything under sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(HLSLSPV_FUZZERS)
  add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(lib)
add_subdirectory(tools)
include(cmake/Install.cmake)
if(HLSLSPV_BUILD_TESTS)
  add_subdirectory(test)
endif()
