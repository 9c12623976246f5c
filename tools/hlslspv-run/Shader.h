/// A SPIR-V module, and what must be bound to run it.
#pragma once

#include "Values.h"

#include <spirv/unified1/spirv.hpp11>
#include <vulkan/vulkan.h>

namespace hlslspv::run {

struct ShaderResource {
  std::string Name;
  uint32_t Set = 0;
  uint32_t Binding = 0;
  VkDescriptorType Type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  uint32_t Count = 1; ///< Zero for an unbounded array.
  VkImageViewType View = VK_IMAGE_VIEW_TYPE_2D;
  spv::ImageFormat Format = spv::ImageFormat::Unknown;
  ScalarType Sampled;
};

struct VertexInput {
  std::string Semantic;
  uint32_t Location = 0;
  ScalarType Type;
  unsigned Channels = 1;
  unsigned Locations = 1; ///< More than one for matrices and arrays.
};

struct Shader {
  std::string Path;
  std::vector<uint32_t> Words;
  std::string EntryPoint;
  VkShaderStageFlagBits Stage = VK_SHADER_STAGE_COMPUTE_BIT;
  std::vector<std::string> Extensions;
  std::vector<ShaderResource> Resources;
  std::vector<VertexInput> Inputs;
  bool UsesPushConstants = false;

  static bool isModule(llvm::StringRef Bytes);
  static Shader read(llvm::StringRef Path, llvm::StringRef Bytes);
};

} // namespace hlslspv::run
