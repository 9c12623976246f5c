# Each shared library that the command starts with costs it a few percent.
find_library(HLSLSPV_STATIC_ZLIB libz.a REQUIRED)
hlslspv_add_tool(hlslspv LINK "${HLSLSPV_STATIC_ZLIB}" hlslspvBatch)
target_link_options(hlslspv PRIVATE -static-libstdc++ -static-libgcc
  ${HLSLSPV_COMMAND_LINK_OPTIONS})
if(NOT HLSLSPV_SANITIZERS) # The libraries must find their malloc.
  target_link_options(hlslspv PRIVATE LINKER:--exclude-libs,ALL)
  include(ValidatorRuntime.cmake)
endif()

hlslspv_add_tool(hlslspv-opt LINK hlslspvTransforms hlslspvWriter)
add_subdirectory(dxcompiler)

llvm_map_components_to_libnames(lsp_libraries SupportLSP)
hlslspv_add_tool(hlslspv-lsp LINK hlslspvServer ${lsp_libraries})

find_package(Vulkan REQUIRED)
hlslspv_add_tool(hlslspv-run LINK Vulkan::Vulkan SPIRV-Tools-shared)

include(Embedding.cmake)
