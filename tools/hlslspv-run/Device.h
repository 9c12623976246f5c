/// A Vulkan device with all its features on.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <vulkan/vulkan.h>

#include <vector>

namespace hlslspv::run {

/// Ends the tool unless a Vulkan call succeeded. `Action` follows "cannot".
void check(VkResult Result, llvm::StringRef Action);

class Device {
public:
  /// Takes the first Vulkan 1.3 device with that text in its name.
  explicit Device(llvm::StringRef NamePart);
  Device(const Device &) = delete;
  ~Device();

  /// An extension's function; ends the tool if the device lacks it.
  template <typename Function> Function load(const char *FunctionName) const {
    return reinterpret_cast<Function>(loadFunction(FunctionName));
  }

  /// Whether the device is known not to take modules with this extension.
  bool lacks(llvm::StringRef SpirvExtension) const;

  VkInstance Instance = VK_NULL_HANDLE;
  VkPhysicalDevice Physical = VK_NULL_HANDLE;
  VkPhysicalDeviceProperties Properties{};
  VkDevice Handle = VK_NULL_HANDLE;
  uint32_t QueueFamily = 0;
  VkQueue Queue = VK_NULL_HANDLE;

private:
  /// Makes an error from a validation layer, if one is loaded, end the tool.
  void listenToLayers();
  void choosePhysical(llvm::StringRef NamePart);
  void chooseQueueFamily();
  void createDevice();
  PFN_vkVoidFunction loadFunction(const char *FunctionName) const;

  VkDebugUtilsMessengerEXT Messenger = VK_NULL_HANDLE;
  std::vector<llvm::StringRef> Missing;
};

} // namespace hlslspv::run
