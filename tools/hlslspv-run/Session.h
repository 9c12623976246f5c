/// One submission to a device, and the Vulkan objects that live for it.
#pragma once

#include "Device.h"
#include "Formats.h"

#include "llvm/ADT/Twine.h"

#include <functional>

namespace hlslspv::run {

/// Memory that the host sees. The Vulkan buffer is a little longer than
/// `Bytes`, so that it is never empty and holds whole 16-byte rows.
struct Buffer {
  VkBuffer Handle = VK_NULL_HANDLE;
  llvm::MutableArrayRef<uint8_t> Bytes;
  VkDeviceAddress Address = 0;
};

struct ImageShape {
  Format Texel;
  VkImageViewType View = VK_IMAGE_VIEW_TYPE_2D;
  VkExtent3D Extent{1, 1, 1};
  uint32_t Mips = 1;
  uint32_t Layers = 1;
  uint32_t Samples = 1;
};

struct Image {
  ImageShape Shape;
  VkImage Handle = VK_NULL_HANDLE;
  VkImageView View = VK_NULL_HANDLE;
  /// The host's copy: the mips in order, each with all its layers.
  Buffer Staging;
  std::vector<VkBufferImageCopy> Regions;

  VkImageSubresourceRange wholeRange() const;
};

class Session {
public:
  explicit Session(const Device &D);
  Session(const Session &) = delete;
  ~Session();

  /// Calls a `vkCreate…` function, and `Destroy` when the session ends.
  template <typename Handle, typename Info>
  Handle create(VkResult (*Create)(VkDevice, const Info *,
                                   const VkAllocationCallbacks *, Handle *),
                auto Destroy, const Info &CreateInfo, llvm::StringRef What) {
    Handle Result = VK_NULL_HANDLE;
    check(Create(Dev.Handle, &CreateInfo, nullptr, &Result),
          ("create " + What).str());
    return own(Result, Destroy);
  }

  template <typename Handle> Handle own(Handle Object, auto Destroy) {
    Cleanups.push_back([=, this] { Destroy(Dev.Handle, Object, nullptr); });
    return Object;
  }

  Buffer createBuffer(size_t Size, VkBufferUsageFlags ExtraUsage = 0);
  Buffer createBuffer(llvm::ArrayRef<uint8_t> Bytes,
                      VkBufferUsageFlags ExtraUsage = 0);
  /// The image is in the general layout throughout.
  Image createImage(const Statement &S, const ImageShape &Shape,
                    VkImageUsageFlags Usage);

  /// Orders all commands so far before all later ones and the host.
  void barrier();
  void submitAndWait();

  const Device &Dev;
  VkCommandBuffer Commands = VK_NULL_HANDLE;

private:
  VkDeviceMemory allocate(const VkMemoryRequirements &Needs,
                          VkMemoryPropertyFlags Properties);

  std::vector<std::function<void()>> Cleanups;
};

} // namespace hlslspv::run
