/// The formats of texels and vertex inputs.
#pragma once

#include "Values.h"

#include <spirv/unified1/spirv.hpp11>
#include <vulkan/vulkan.h>

namespace hlslspv::run {

struct Format {
  VkFormat Vulkan;
  spv::ImageFormat Spirv;
  ScalarType Stored; ///< The type of one channel in memory.
  unsigned Channels;
  bool IsNormalized = false;

  unsigned size() const { return Stored.Size * Channels; }
  bool isDepth() const { return Vulkan == VK_FORMAT_D32_SFLOAT; }
};

inline constexpr Format DepthFormat{VK_FORMAT_D32_SFLOAT,
                                    spv::ImageFormat::Unknown, Float32Type, 1};

/// The format that the statement names; else the one that the shader declares;
/// else four channels of the type that the shader reads.
Format chooseFormat(const Statement &S, spv::ImageFormat Declared,
                    ScalarType Sampled);

/// The format that holds such a vector unchanged.
Format vectorFormat(const Statement &S, ScalarType Type, unsigned Channels);

} // namespace hlslspv::run
