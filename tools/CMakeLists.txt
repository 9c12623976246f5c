hlslspv_add_tool(hlslspv LINK hlslspvBatch)
hlslspv_add_tool(hlslspv-opt LINK hlslspvTransforms hlslspvWriter)

find_package(Vulkan REQUIRED)
hlslspv_add_tool(hlslspv-run LINK Vulkan::Vulkan SPIRV-Tools-shared)
