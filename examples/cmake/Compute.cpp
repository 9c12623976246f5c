#include "Compute.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

void check(VkResult Result) {
  if (Result >= VK_SUCCESS)
    return;
  std::fprintf(stderr, "Vulkan failed with error %d\n", Result);
  std::exit(1);
}

/// Calls a function that creates a \p Handle from a description.
template <typename Handle, typename Info>
Handle create(VkResult (*Create)(VkDevice, const Info *,
                                 const VkAllocationCallbacks *, Handle *),
              VkDevice Device, const Info &Description) {
  Handle Made;
  check(Create(Device, &Description, nullptr, &Made));
  return Made;
}

struct Gpu {
  VkPhysicalDevice Physical;
  VkDevice Device;
  std::uint32_t Family = 0;
};

Gpu openGpu() {
  const VkApplicationInfo Application{.sType =
                                          VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_1};
  const VkInstanceCreateInfo InstanceInfo{
      .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
      .pApplicationInfo = &Application};
  VkInstance Instance;
  check(vkCreateInstance(&InstanceInfo, nullptr, &Instance));
  Gpu G;
  std::uint32_t Count = 1;
  check(vkEnumeratePhysicalDevices(Instance, &Count, &G.Physical));
  check(Count == 0 ? VK_ERROR_INCOMPATIBLE_DRIVER : VK_SUCCESS);

  vkGetPhysicalDeviceQueueFamilyProperties(G.Physical, &Count, nullptr);
  std::vector<VkQueueFamilyProperties> Families(Count);
  vkGetPhysicalDeviceQueueFamilyProperties(G.Physical, &Count, Families.data());
  while ((Families.at(G.Family).queueFlags & VK_QUEUE_COMPUTE_BIT) == 0)
    ++G.Family;
  const float Priority = 1;
  const VkDeviceQueueCreateInfo Queue{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
      .queueFamilyIndex = G.Family,
      .queueCount = 1,
      .pQueuePriorities = &Priority};
  const VkDeviceCreateInfo DeviceInfo{.sType =
                                          VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                      .queueCreateInfoCount = 1,
                                      .pQueueCreateInfos = &Queue};
  check(vkCreateDevice(G.Physical, &DeviceInfo, nullptr, &G.Device));
  return G;
}

VkDescriptorSet createSet(VkDevice Device, VkDescriptorSetLayout Layout,
                          const std::vector<Buffer> &Buffers) {
  std::vector<VkDescriptorPoolSize> Sizes;
  for (const Buffer &B : Buffers)
    Sizes.push_back({B.Type, 1});
  const VkDescriptorSetAllocateInfo Info{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
      .descriptorPool =
          create(vkCreateDescriptorPool, Device,
                 {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                  .maxSets = 1,
                  .poolSizeCount = std::uint32_t(Sizes.size()),
                  .pPoolSizes = Sizes.data()}),
      .descriptorSetCount = 1,
      .pSetLayouts = &Layout};
  VkDescriptorSet Set;
  check(vkAllocateDescriptorSets(Device, &Info, &Set));
  return Set;
}

/// Returns where the buffer's memory is mapped.
void *upload(const Gpu &G, VkDescriptorSet Set, const Buffer &B) {
  VkBuffer Made = create(vkCreateBuffer, G.Device,
                         {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                          .size = B.Size,
                          .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                   VK_BUFFER_USAGE_STORAGE_BUFFER_BIT});
  VkMemoryRequirements Needs;
  vkGetBufferMemoryRequirements(G.Device, Made, &Needs);
  VkPhysicalDeviceMemoryProperties Memories;
  vkGetPhysicalDeviceMemoryProperties(G.Physical, &Memories);
  std::uint32_t Type = 0;
  while ((Needs.memoryTypeBits >> Type & 1) == 0 ||
         (Memories.memoryTypes[Type].propertyFlags &
          VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) == 0)
    ++Type;
  VkDeviceMemory Memory =
      create(vkAllocateMemory, G.Device,
             {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
              .allocationSize = Needs.size,
              .memoryTypeIndex = Type});
  check(vkBindBufferMemory(G.Device, Made, Memory, 0));

  const VkDescriptorBufferInfo Range{Made, 0, VK_WHOLE_SIZE};
  const VkWriteDescriptorSet Write{.sType =
                                       VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                   .dstSet = Set,
                                   .dstBinding = B.Binding,
                                   .descriptorCount = 1,
                                   .descriptorType = B.Type,
                                   .pBufferInfo = &Range};
  vkUpdateDescriptorSets(G.Device, 1, &Write, 0, nullptr);
  void *Mapped;
  check(vkMapMemory(G.Device, Memory, 0, VK_WHOLE_SIZE, 0, &Mapped));
  return std::memcpy(Mapped, B.Data, B.Size);
}

VkPipeline createPipeline(VkDevice Device, VkPipelineLayout Layout,
                          std::span<const unsigned char> Module) {
  std::vector<std::uint32_t> Words(Module.size() / sizeof(std::uint32_t));
  std::memcpy(Words.data(), Module.data(), Module.size());
  const VkComputePipelineCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = create(
                    vkCreateShaderModule, Device,
                    {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                     .codeSize = Module.size(),
                     .pCode = Words.data()}),
                .pName = "main"},
      .layout = Layout};
  VkPipeline Pipeline;
  check(vkCreateComputePipelines(Device, VK_NULL_HANDLE, 1, &Info, nullptr,
                                 &Pipeline));
  return Pipeline;
}

VkCommandBuffer beginCommands(const Gpu &G) {
  const VkCommandBufferAllocateInfo Info{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool =
          create(vkCreateCommandPool, G.Device,
                 {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                  .queueFamilyIndex = G.Family}),
      .commandBufferCount = 1};
  VkCommandBuffer Commands;
  check(vkAllocateCommandBuffers(G.Device, &Info, &Commands));
  const VkCommandBufferBeginInfo Begin{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(Commands, &Begin));
  return Commands;
}

void submitAndWait(const Gpu &G, VkCommandBuffer Commands) {
  const VkMemoryBarrier ToHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                               VK_ACCESS_SHADER_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                       VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &ToHost, 0, nullptr, 0,
                       nullptr);
  check(vkEndCommandBuffer(Commands));
  VkQueue Queue;
  vkGetDeviceQueue(G.Device, G.Family, 0, &Queue);
  const VkSubmitInfo Submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &Commands};
  check(vkQueueSubmit(Queue, 1, &Submit, VK_NULL_HANDLE));
  check(vkQueueWaitIdle(Queue));
}

} // namespace

void dispatch(std::span<const unsigned char> Module, std::uint32_t Groups,
              const std::vector<Buffer> &Buffers) {
  const Gpu G = openGpu();
  std::vector<VkDescriptorSetLayoutBinding> Bindings;
  for (const Buffer &B : Buffers)
    Bindings.push_back(
        {B.Binding, B.Type, 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr});
  VkDescriptorSetLayout SetLayout =
      create(vkCreateDescriptorSetLayout, G.Device,
             {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
              .bindingCount = std::uint32_t(Bindings.size()),
              .pBindings = Bindings.data()});
  VkPipelineLayout Layout =
      create(vkCreatePipelineLayout, G.Device,
             {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
              .setLayoutCount = 1,
              .pSetLayouts = &SetLayout});
  VkDescriptorSet Set = createSet(G.Device, SetLayout, Buffers);
  std::vector<void *> Mapped;
  for (const Buffer &B : Buffers)
    Mapped.push_back(upload(G, Set, B));

  VkCommandBuffer Commands = beginCommands(G);
  vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                    createPipeline(G.Device, Layout, Module));
  vkCmdBindDescriptorSets(Commands, VK_PIPELINE_BIND_POINT_COMPUTE, Layout, 0,
                          1, &Set, 0, nullptr);
  vkCmdDispatch(Commands, Groups, 1, 1);
  submitAndWait(G, Commands);
  for (std::size_t I = 0; I < Buffers.size(); ++I)
    std::memcpy(Buffers[I].Data, Mapped[I], Buffers[I].Size);
}
