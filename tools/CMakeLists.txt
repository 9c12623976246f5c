hlslspv_add_tool(hlslspv LINK hlslspvBatch)
target_link_options(hlslspv PRIVATE ${HLSLSPV_COMMAND_LINK_OPTIONS})
if(NOT HLSLSPV_SANITIZERS) # The libraries must find their malloc.
  target_link_options(hlslspv PRIVATE LINKER:--exclude-libs,ALL)
endif()
target_compile_definitions(hlslspv PRIVATE HLSLSPV_TUNE_STARTUP=$<BOOL:${HLSLSPV_TUNE_STARTUP}>)
if(HLSLSPV_TUNE_STARTUP)
  include(hlslspv/Tuning/Tuning.cmake)
endif()

hlslspv_add_tool(hlslspv-opt LINK hlslspvTransforms hlslspvWriter)
add_subdirectory(dxcompiler)

llvm_map_components_to_libnames(lsp_libraries SupportLSP)
hlslspv_add_tool(hlslspv-lsp LINK hlslspvServer ${lsp_libraries})

find_package(Vulkan REQUIRED)
hlslspv_add_tool(hlslspv-run LINK Vulkan::Vulkan ${HLSLSPV_SPIRV_TOOLS})

include(Embedding.cmake)
