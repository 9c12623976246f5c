/// Chooses and opens a Vulkan device.
#include "Device.h"

#include "Failure.h"

#include "llvm/ADT/STLExtras.h"

#include <deque>
#include <vector>

using llvm::StringRef;

namespace hlslspv::run {
namespace {

/// An extension that shaders may need, or a core version if it has no name.
struct FeatureSet {
  const char *Extension;
  std::optional<VkStructureType> Features;
};

#define FEATURES(Name) VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##Name
constexpr FeatureSet FeatureSets[] = {
    {nullptr, FEATURES(VULKAN_1_1_FEATURES)},
    {nullptr, FEATURES(VULKAN_1_2_FEATURES)},
    {nullptr, FEATURES(VULKAN_1_3_FEATURES)},
    {"VK_EXT_fragment_shader_interlock",
     FEATURES(FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT)},
    {"VK_EXT_mesh_shader", FEATURES(MESH_SHADER_FEATURES_EXT)},
    {"VK_EXT_post_depth_coverage"},
    {"VK_EXT_shader_atomic_float", FEATURES(SHADER_ATOMIC_FLOAT_FEATURES_EXT)},
    {"VK_EXT_shader_atomic_float2",
     FEATURES(SHADER_ATOMIC_FLOAT_2_FEATURES_EXT)},
    {"VK_EXT_shader_image_atomic_int64",
     FEATURES(SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT)},
    {"VK_EXT_shader_stencil_export"},
    {"VK_EXT_shader_viewport_index_layer"},
    {"VK_GOOGLE_hlsl_functionality1"},
    {"VK_GOOGLE_user_type"},
    {"VK_KHR_acceleration_structure",
     FEATURES(ACCELERATION_STRUCTURE_FEATURES_KHR)},
    {"VK_KHR_compute_shader_derivatives",
     FEATURES(COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR)},
    {"VK_KHR_cooperative_matrix", FEATURES(COOPERATIVE_MATRIX_FEATURES_KHR)},
    {"VK_KHR_deferred_host_operations"},
    {"VK_KHR_dynamic_rendering_local_read",
     FEATURES(DYNAMIC_RENDERING_LOCAL_READ_FEATURES_KHR)},
    {"VK_KHR_fragment_shader_barycentric",
     FEATURES(FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR)},
    {"VK_KHR_fragment_shading_rate",
     FEATURES(FRAGMENT_SHADING_RATE_FEATURES_KHR)},
    {"VK_KHR_ray_query", FEATURES(RAY_QUERY_FEATURES_KHR)},
    {"VK_KHR_shader_clock", FEATURES(SHADER_CLOCK_FEATURES_KHR)},
    {"VK_KHR_shader_maximal_reconvergence",
     FEATURES(SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR)},
    {"VK_KHR_shader_quad_control", FEATURES(SHADER_QUAD_CONTROL_FEATURES_KHR)},
};
#undef FEATURES

/// Has the shape of every feature struct, and room for the largest. The device
/// fills them in and gets them back unread, which turns on all that it has.
struct AnyFeatures {
  VkStructureType Type;
  void *Next;
  VkBool32 Flags[64];
};
static_assert(sizeof(AnyFeatures) >= sizeof(VkPhysicalDeviceVulkan12Features));

/// Calls a Vulkan query once for the count and once for the items.
template <typename T> std::vector<T> enumerate(auto Query, auto... Arguments) {
  uint32_t Count = 0;
  Query(Arguments..., &Count, nullptr);
  std::vector<T> Items(Count);
  Query(Arguments..., &Count, Items.data());
  return Items;
}

/// Ends the tool before the driver sees an invalid call, on which it may crash.
VkBool32 failValidation(VkDebugUtilsMessageSeverityFlagBitsEXT,
                        VkDebugUtilsMessageTypeFlagsEXT,
                        const VkDebugUtilsMessengerCallbackDataEXT *Data,
                        void *) {
  fail(llvm::Twine(Data->pMessageIdName) + ": " + Data->pMessage);
}

} // namespace

void check(VkResult Result, StringRef Action) {
  if (Result != VK_SUCCESS)
    fail("cannot " + Action + " (VkResult " + llvm::Twine(Result) + ")");
}

Device::Device(StringRef NamePart) {
  VkApplicationInfo Application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                .pApplicationName = "hlslspv-run",
                                .apiVersion = VK_API_VERSION_1_3};
  const char *Extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  VkInstanceCreateInfo Info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                            .pApplicationInfo = &Application,
                            .enabledExtensionCount = 1,
                            .ppEnabledExtensionNames = &Extension};
  check(vkCreateInstance(&Info, nullptr, &Instance), "find a Vulkan driver");
  listenToLayers();
  choosePhysical(NamePart);
  chooseQueueFamily();
  createDevice();
  vkGetDeviceQueue(Handle, QueueFamily, 0, &Queue);
}

Device::~Device() {
  vkDestroyDevice(Handle, nullptr);
  reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(Instance, "vkDestroyDebugUtilsMessengerEXT"))(
      Instance, Messenger, nullptr);
  vkDestroyInstance(Instance, nullptr);
}

void Device::listenToLayers() {
  VkDebugUtilsMessengerCreateInfoEXT Info{
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      .pfnUserCallback = failValidation};
  auto Create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(Instance, "vkCreateDebugUtilsMessengerEXT"));
  check(Create(Instance, &Info, nullptr, &Messenger), "listen to the layers");
}

void Device::choosePhysical(StringRef NamePart) {
  std::string Found;
  for (VkPhysicalDevice Candidate :
       enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, Instance)) {
    vkGetPhysicalDeviceProperties(Candidate, &Properties);
    if (Properties.apiVersion >= VK_API_VERSION_1_3 &&
        StringRef(Properties.deviceName).contains_insensitive(NamePart)) {
      Physical = Candidate;
      return;
    }
    Found += std::string("\n  found ") + Properties.deviceName;
  }
  fail("no Vulkan 1.3 device" +
       (NamePart.empty() ? "" : " has '" + NamePart.str() + "' in its name") +
       Found);
}

void Device::chooseQueueFamily() {
  constexpr VkQueueFlags Wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  for (const VkQueueFamilyProperties &Family :
       enumerate<VkQueueFamilyProperties>(
           vkGetPhysicalDeviceQueueFamilyProperties, Physical)) {
    if ((Family.queueFlags & Wanted) == Wanted)
      return;
    ++QueueFamily;
  }
  fail("the device has no queue for graphics and compute");
}

void Device::createDevice() {
  auto Available = enumerate<VkExtensionProperties>(
      vkEnumerateDeviceExtensionProperties, Physical, nullptr);
  std::vector<const char *> Extensions;
  std::deque<AnyFeatures> Chain;
  VkPhysicalDeviceFeatures2 Features{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  for (const FeatureSet &Set : FeatureSets) {
    if (Set.Extension) {
      if (llvm::none_of(Available, [&](const VkExtensionProperties &E) {
            return StringRef(E.extensionName) == Set.Extension;
          })) {
        Missing.push_back(Set.Extension);
        continue;
      }
      Extensions.push_back(Set.Extension);
    }
    if (Set.Features)
      Features.pNext = &Chain.emplace_back(*Set.Features, Features.pNext);
  }
  vkGetPhysicalDeviceFeatures2(Physical, &Features);

  float Priority = 1;
  VkDeviceQueueCreateInfo QueueInfo{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
      .queueFamilyIndex = QueueFamily,
      .queueCount = 1,
      .pQueuePriorities = &Priority};
  VkDeviceCreateInfo Info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                          .pNext = &Features,
                          .queueCreateInfoCount = 1,
                          .pQueueCreateInfos = &QueueInfo,
                          .enabledExtensionCount = uint32_t(Extensions.size()),
                          .ppEnabledExtensionNames = Extensions.data()};
  check(vkCreateDevice(Physical, &Info, nullptr, &Handle), "open the device");
}

bool Device::lacks(StringRef SpirvExtension) const {
  // These Vulkan extensions have the names of the SPIR-V ones that they allow.
  return SpirvExtension.consume_front("SPV") &&
         llvm::is_contained(Missing, ("VK" + SpirvExtension).str());
}

PFN_vkVoidFunction Device::loadFunction(const char *FunctionName) const {
  if (PFN_vkVoidFunction Function = vkGetDeviceProcAddr(Handle, FunctionName))
    return Function;
  fail(llvm::Twine(Properties.deviceName) + " lacks " + FunctionName);
}

} // namespace hlslspv::run
