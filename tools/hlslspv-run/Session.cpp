/// Creates buffers and images, and submits commands.
#include "Session.h"

#include "Failure.h"

#include "llvm/Support/MathExtras.h"

namespace hlslspv::run {
namespace {

VkImageType imageTypeOf(VkImageViewType View) {
  if (View == VK_IMAGE_VIEW_TYPE_1D || View == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
    return VK_IMAGE_TYPE_1D;
  return View == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

void checkSupport(const Device &Dev, const Statement &S,
                  const VkImageCreateInfo &Info) {
  VkImageFormatProperties Limits;
  if (vkGetPhysicalDeviceImageFormatProperties(Dev.Physical, Info.format,
                                               Info.imageType, Info.tiling,
                                               Info.usage, Info.flags, &Limits))
    S.fail("the device cannot use this format for '" + S.Name + "'");
  auto [Width, Height, Depth] = Info.extent;
  auto Fits = [](uint32_t Count, uint32_t Most) {
    return Count >= 1 && Count <= Most;
  };
  if (!Fits(Width, Limits.maxExtent.width) ||
      !Fits(Height, Limits.maxExtent.height) ||
      !Fits(Depth, Limits.maxExtent.depth) ||
      !Fits(Info.arrayLayers, Limits.maxArrayLayers) ||
      !Fits(Info.mipLevels, llvm::bit_width(Width | Height | Depth)) ||
      !llvm::isPowerOf2_32(Info.samples) ||
      !(Limits.sampleCounts & Info.samples))
    S.fail("the size, mips, layers or samples of '" + S.Name +
           "' do not suit its dimension on this device");
}

/// Fills in the regions, and returns their total size.
size_t layOutMips(Image &I) {
  size_t Size = 0;
  for (uint32_t Mip = 0; Mip < I.Shape.Mips; ++Mip) {
    auto Shrink = [&](uint32_t Length) { return std::max(Length >> Mip, 1U); };
    VkExtent3D Extent{Shrink(I.Shape.Extent.width),
                      Shrink(I.Shape.Extent.height),
                      Shrink(I.Shape.Extent.depth)};
    I.Regions.push_back({.bufferOffset = Size,
                         .imageSubresource = {I.wholeRange().aspectMask, Mip, 0,
                                              I.Shape.Layers},
                         .imageExtent = Extent});
    Size += size_t{Extent.width} * Extent.height * Extent.depth *
            I.Shape.Layers * I.Shape.Texel.size();
  }
  return Size;
}

} // namespace

VkImageSubresourceRange Image::wholeRange() const {
  VkImageAspectFlags Aspect = Shape.Texel.isDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT
                                                    : VK_IMAGE_ASPECT_COLOR_BIT;
  return {Aspect, 0, Shape.Mips, 0, Shape.Layers};
}

Session::Session(const Device &D) : Dev(D) {
  VkCommandBufferAllocateInfo Allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool =
          create(vkCreateCommandPool, vkDestroyCommandPool,
                 {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                  .queueFamilyIndex = Dev.QueueFamily},
                 "a command pool"),
      .commandBufferCount = 1};
  check(vkAllocateCommandBuffers(Dev.Handle, &Allocation, &Commands),
        "create a command buffer");
  VkCommandBufferBeginInfo Begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(Commands, &Begin), "record commands");
}

Session::~Session() {
  for (const auto &Cleanup : llvm::reverse(Cleanups))
    Cleanup();
}

VkDeviceMemory Session::allocate(const VkMemoryRequirements &Needs,
                                 VkMemoryPropertyFlags Properties) {
  VkPhysicalDeviceMemoryProperties Memory;
  vkGetPhysicalDeviceMemoryProperties(Dev.Physical, &Memory);
  VkMemoryAllocateFlagsInfo Flags{
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
      .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  for (uint32_t I = 0; I < Memory.memoryTypeCount; ++I)
    if ((Needs.memoryTypeBits >> I & 1) &&
        (Memory.memoryTypes[I].propertyFlags & Properties) == Properties)
      return create(
          vkAllocateMemory, vkFreeMemory,
          {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &Flags, Needs.size, I},
          "device memory");
  fail("the device has no suitable memory");
}

Buffer Session::createBuffer(size_t Size, VkBufferUsageFlags ExtraUsage) {
  constexpr VkBufferUsageFlags Usage =
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
      VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
      VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
      VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
      VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
  size_t PaddedSize = llvm::alignTo(std::max<size_t>(Size, 1), 16);
  VkBuffer Handle = create(vkCreateBuffer, vkDestroyBuffer,
                           {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                            .size = PaddedSize,
                            .usage = Usage | ExtraUsage},
                           "a buffer");
  VkMemoryRequirements Needs;
  vkGetBufferMemoryRequirements(Dev.Handle, Handle, &Needs);
  VkDeviceMemory Memory =
      allocate(Needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                          VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  check(vkBindBufferMemory(Dev.Handle, Handle, Memory, 0), "bind memory");
  void *Mapped = nullptr;
  check(vkMapMemory(Dev.Handle, Memory, 0, VK_WHOLE_SIZE, 0, &Mapped),
        "map memory");
  auto *Bytes = static_cast<uint8_t *>(Mapped);
  std::fill_n(Bytes, PaddedSize, 0);
  VkBufferDeviceAddressInfo Address{
      VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, Handle};
  return {
      Handle, {Bytes, Size}, vkGetBufferDeviceAddress(Dev.Handle, &Address)};
}

Buffer Session::createBuffer(llvm::ArrayRef<uint8_t> Bytes,
                             VkBufferUsageFlags ExtraUsage) {
  Buffer Result = createBuffer(Bytes.size(), ExtraUsage);
  llvm::copy(Bytes, Result.Bytes.begin());
  return Result;
}

Image Session::createImage(const Statement &S, const ImageShape &Shape,
                           VkImageUsageFlags Usage) {
  bool IsCube = Shape.View == VK_IMAGE_VIEW_TYPE_CUBE ||
                Shape.View == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
  VkImageCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
      .flags = IsCube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0U,
      .imageType = imageTypeOf(Shape.View),
      .format = Shape.Texel.Vulkan,
      .extent = Shape.Extent,
      .mipLevels = Shape.Mips,
      .arrayLayers = Shape.Layers,
      .samples = static_cast<VkSampleCountFlagBits>(Shape.Samples),
      .usage = Usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
               VK_IMAGE_USAGE_TRANSFER_DST_BIT};
  checkSupport(Dev, S, Info);
  if (IsCube && (Shape.Layers % 6 || Shape.Extent.width != Shape.Extent.height))
    S.fail("a cube has square faces, and six layers");

  Image I{Shape, create(vkCreateImage, vkDestroyImage, Info, "an image")};
  VkMemoryRequirements Needs;
  vkGetImageMemoryRequirements(Dev.Handle, I.Handle, &Needs);
  check(vkBindImageMemory(Dev.Handle, I.Handle, allocate(Needs, 0), 0),
        "bind memory");
  I.View = create(vkCreateImageView, vkDestroyImageView,
                  {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                   .image = I.Handle,
                   .viewType = Shape.View,
                   .format = Shape.Texel.Vulkan,
                   .subresourceRange = I.wholeRange()},
                  "an image view");
  I.Staging = createBuffer(layOutMips(I));

  VkImageMemoryBarrier ToGeneral{.sType =
                                     VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                 .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                 .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                 .image = I.Handle,
                                 .subresourceRange = I.wholeRange()};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0,
                       nullptr, 1, &ToGeneral);
  return I;
}

void Session::barrier() {
  VkMemoryBarrier Barrier{
      VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT |
                           VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &Barrier, 0, nullptr, 0, nullptr);
}

void Session::submitAndWait() {
  barrier();
  check(vkEndCommandBuffer(Commands), "record commands");
  VkSubmitInfo Submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                      .commandBufferCount = 1,
                      .pCommandBuffers = &Commands};
  check(vkQueueSubmit(Dev.Queue, 1, &Submit, VK_NULL_HANDLE), "submit work");
  check(vkQueueWaitIdle(Dev.Queue), "finish the work");
}

} // namespace hlslspv::run
