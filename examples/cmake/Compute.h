/// The least Vulkan that runs one compute shader.
#pragma once

#include <cstdint>
#include <span>
#include <vector>
#include <vulkan/vulkan.h>

/// A buffer in descriptor set 0, whose bytes are copied in and out again.
struct Buffer {
  std::uint32_t Binding;
  VkDescriptorType Type;
  void *Data;
  std::size_t Size;
};

/// Runs \p Groups workgroups on the first device, or ends the program with a
/// message. What it creates is left for the program's end to free.
void dispatch(std::span<const unsigned char> Module, std::uint32_t Groups,
              const std::vector<Buffer> &Buffers);
