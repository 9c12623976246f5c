# It shares a process with graphics drivers, and so exports nothing of LLVM or of the C++ library.
file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
add_library(dxcompiler SHARED ${sources})
hlslspv_configure_target(dxcompiler OFF)
target_link_libraries(dxcompiler PRIVATE hlslspvFrontend)
hlslspv_check_tool(dxcompiler dxcompiler)
hlslspv_link_clang(dxcompiler)
target_link_options(dxcompiler PRIVATE LINKER:--gc-sections LINKER:--as-needed
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map")
set_target_properties(dxcompiler PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
