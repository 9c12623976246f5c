/// The passes that give resources their descriptors and buffers their bytes.
#pragma once

#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv {

namespace ir {
struct ResourceBinding;
} // namespace ir

/// With a buffer's name after it, the name of its counter's variable.
inline constexpr llvm::StringLiteral CounterPrefix = "counter.var.";

/// Gives each resource, used or not, a set and a binding as DXC does, and
/// decorates its variable.
/// Requires: nothing is inlined yet, since a buffer that is copied or passed on
///           gets a counter whether or not the counter is used.
/// Ensures:  each binding record of a descriptor has its Set and Binding.
void assignBindings(ir::Module &M, PassContext &Ctx);

/// Warns of resources that one function uses on the same binding.
/// Requires: calls that use resources are inlined, and dead code is gone.
void checkBindings(ir::Module &M, PassContext &Ctx);

/// Vulkan's descriptor types, and one for a type that inline SPIR-V spells.
enum class DescriptorKind : uint8_t {
  UniformBuffer,
  StorageBuffer,
  CombinedImageSampler,
  Sampler,
  AccelerationStructure,
  InlineSpirv,
  InputAttachment,
  UniformTexelBuffer,
  StorageTexelBuffer,
  SampledImage,
  StorageImage,
};

/// Requires: \p R has a DeclaredType.
DescriptorKind descriptorKind(const ir::ResourceBinding &R);

/// The VkDescriptorType without its prefix: "SAMPLED_IMAGE".
llvm::StringRef vulkanName(DescriptorKind Kind);

/// Turns byte-address loads and stores of any type into accesses to words.
/// Ensures:  there is no raw_load or raw_store.
/// Before:   %v = raw_load float2 %buffer, %offset
/// After:    %v = {bitcast words[%offset >> 2], bitcast words[... + 1]}
void expandRawAccess(ir::Module &M, PassContext &Ctx);

/// Gives the variables of descriptors the types that Vulkan sees: arrays of one
/// dimension, `vk::image_format`, and `vk::combinedImageSampler` pairs as one.
/// Requires: each handle is loaded from a global or from an element of one.
void shapeDescriptors(ir::Module &M, PassContext &Ctx);

/// Replaces buffer handles by block variables of storage types, and logical
/// types behind physical pointers by storage types.
/// Requires: each handle is loaded from a global or from an element of one, and
///           pointers into buffers are not passed to calls.
/// Ensures:  no buffer type remains, and what the host sees has offsets,
///           strides and no bool. Leaves work for folding.
/// Before:   %b = load bool (buffer_data %handle).flag
/// After:    %w = load u32 %block.flag;  %b = ne %w, 0
void repackBuffers(ir::Module &M, PassContext &Ctx);

/// Under -fspv-use-descriptor-heap, replaces the arrays that stand for the
/// heaps by the built-ins of SPV_EXT_descriptor_heap.
/// Requires: no other pass follows, since none knows untyped pointers.
/// Before:   %image = load %ResourceDescriptorHeap[%i]
/// After:    %image = load (UntypedAccessChainKHR image[], %resource_heap, %i)
void addressHeaps(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv
