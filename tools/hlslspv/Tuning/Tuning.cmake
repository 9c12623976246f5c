# All that HLSLSPV_TUNE_STARTUP does to the command; see docs/dev/performance.md.

target_sources(hlslspv PRIVATE "${CMAKE_CURRENT_LIST_DIR}/Heap.cpp")

# Each shared library that the command starts with costs it a few percent, as do relocations.
find_library(HLSLSPV_STATIC_ZLIB libz.a REQUIRED)
target_link_libraries(hlslspv PRIVATE "${HLSLSPV_STATIC_ZLIB}")
target_link_options(hlslspv PRIVATE -no-pie)

if(HLSLSPV_SPIRV_TOOLS STREQUAL SPIRV-Tools-shared)
  target_sources(hlslspv PRIVATE "${CMAKE_CURRENT_LIST_DIR}/SpirvToolsOnDemand.cpp")
  include("${CMAKE_CURRENT_LIST_DIR}/ValidatorRuntime.cmake")
endif()
