/// Builds descriptor sets from the shaders' declarations.
#include "Bindings.h"

#include "Failure.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::StringRef;

namespace hlslspv::run {
namespace {

/// A descriptor binding, and the name that describes each of its elements.
struct Slot {
  std::optional<ShaderResource> Declared;
  std::map<uint32_t, StringRef> Elements;

  uint32_t count() const {
    return Declared->Count ? Declared->Count : Elements.rbegin()->first + 1;
  }
};

using DescriptorSet = std::map<uint32_t, Slot>;

StringRef keywordFor(VkDescriptorType Type) {
  switch (Type) {
  case VK_DESCRIPTOR_TYPE_SAMPLER:
    return "sampler";
  case VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER:
  case VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE:
  case VK_DESCRIPTOR_TYPE_STORAGE_IMAGE:
    return "texture";
  case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR:
    return "scene";
  case VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT:
    return "target";
  default:
    return "buffer";
  }
}

/// The element of `R` that a name stands for: `Name`, `@set:binding`, or either
/// with `[index]`.
std::optional<uint32_t> matchName(StringRef Name, const ShaderResource &R) {
  std::string ByBinding = llvm::formatv("@{0}:{1}", R.Set, R.Binding);
  if (!Name.consume_front(ByBinding) && !Name.consume_front(R.Name))
    return std::nullopt;
  uint32_t Index = 0;
  if (Name.empty() ||
      (Name.consume_front("[") && Name.consume_back("]") &&
       !Name.getAsInteger(10, Index) && (R.Count == 0 || Index < R.Count)))
    return Index;
  return std::nullopt;
}

/// A buffer that is only named by `expect`, or is a counter, starts as zeros.
void addImplicitBuffers(Resources &Store, const ShaderResource &R, Slot &S) {
  llvm::StringMap<size_t> Sizes;
  for (const Statement &Expect : Store.Desc.all("expect"))
    if (std::optional<uint32_t> Index = matchName(Expect.Name, R);
        Index && !Store.Desc.find("buffer", Expect.Name)) {
      size_t End = Expect.number("offset", 0) +
                   toBytes(parseValues(Expect, UInt32Type)).size();
      Sizes[Expect.Name] = std::max(Sizes[Expect.Name], End);
      S.Elements.emplace(*Index, Expect.Name);
    }
  if (S.Elements.empty() && StringRef(R.Name).starts_with("counter.var.")) {
    Sizes[R.Name] = sizeof(uint32_t);
    S.Elements.emplace(0, R.Name);
  }
  for (const auto &[Name, Size] : Sizes)
    if (!Store.findBuffer(Name))
      Store.addZeroedBuffer(Name, Size);
}

bool isForSampling(VkDescriptorType Type) {
  return Type == VK_DESCRIPTOR_TYPE_SAMPLER ||
         Type == VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE ||
         Type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
}

/// Returns whether `R` names the slot's elements. A texture and a sampler on
/// one binding are a combined descriptor, which the texture names.
bool declare(Slot &S, const ShaderResource &R, const Shader &Module) {
  if (!S.Declared || S.Declared->Type == R.Type) {
    S.Declared = R;
    return true;
  }
  if (!isForSampling(S.Declared->Type) || !isForSampling(R.Type))
    failAt(Module.Path, "'" + R.Name + "' and '" + S.Declared->Name +
                            "' share a binding but differ in kind");
  if (S.Declared->Type == VK_DESCRIPTOR_TYPE_SAMPLER)
    S = {R};
  S.Declared->Type = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
  return R.Type != VK_DESCRIPTOR_TYPE_SAMPLER;
}

std::vector<DescriptorSet> collectSlots(Resources &Store,
                                        llvm::ArrayRef<Shader> Shaders) {
  std::vector<DescriptorSet> Sets;
  for (const Shader &Module : Shaders)
    for (const ShaderResource &R : Module.Resources) {
      if (R.Set >= Store.Work.Dev.Properties.limits.maxBoundDescriptorSets)
        failAt(Module.Path, "the device has no set " + llvm::Twine(R.Set));
      Sets.resize(std::max<size_t>(Sets.size(), R.Set + 1));
      Slot &S = Sets[R.Set][R.Binding];
      if (!declare(S, R, Module))
        continue;
      StringRef Keyword = keywordFor(R.Type);
      for (const Statement &Described : Store.Desc.all(Keyword))
        if (std::optional<uint32_t> Index = matchName(Described.Name, R))
          S.Elements.emplace(*Index, Described.Name);
      if (Keyword == "buffer")
        addImplicitBuffers(Store, R, S);
    }
  for (const DescriptorSet &Set : Sets)
    for (const auto &[Binding, S] : Set)
      if (S.Elements.empty())
        failAt(Store.Desc.Path,
               llvm::formatv("the shader needs `{0} {1}` (@{2}:{3})",
                             keywordFor(S.Declared->Type), S.Declared->Name,
                             S.Declared->Set, Binding));
  return Sets;
}

VkDescriptorSetLayout createSetLayout(Session &Work, const DescriptorSet &Set) {
  std::vector<VkDescriptorSetLayoutBinding> Bindings;
  std::vector<VkDescriptorBindingFlags> Flags;
  for (const auto &[Binding, S] : Set) {
    VkShaderStageFlags Stages =
        S.Declared->Type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT
            ? VK_SHADER_STAGE_FRAGMENT_BIT
            : VK_SHADER_STAGE_ALL;
    Bindings.push_back({Binding, S.Declared->Type, S.count(), Stages});
    Flags.push_back(S.Elements.size() < S.count()
                        ? VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT
                        : 0);
  }
  VkDescriptorSetLayoutBindingFlagsCreateInfo FlagsInfo{
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO,
      nullptr, uint32_t(Flags.size()), Flags.data()};
  return Work.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                     {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                      &FlagsInfo, 0, uint32_t(Bindings.size()),
                      Bindings.data()},
                     "a descriptor set layout");
}

VkDescriptorSet allocateSet(Session &Work, const DescriptorSet &Set,
                            VkDescriptorSetLayout Layout) {
  std::vector<VkDescriptorPoolSize> Sizes;
  for (const auto &[Binding, S] : Set)
    Sizes.push_back({S.Declared->Type, S.count()});
  VkDescriptorPool Pool =
      Work.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                  {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                   .maxSets = 1,
                   .poolSizeCount = uint32_t(Sizes.size()),
                   .pPoolSizes = Sizes.data()},
                  "a descriptor pool");
  VkDescriptorSetAllocateInfo Info{
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, Pool, 1,
      &Layout};
  VkDescriptorSet Result = VK_NULL_HANDLE;
  check(vkAllocateDescriptorSets(Work.Dev.Handle, &Info, &Result),
        "create a descriptor set");
  return Result;
}

void writeDescriptor(Resources &Store, VkDescriptorSet Set,
                     const ShaderResource &R, uint32_t Index, StringRef Name) {
  VkDescriptorImageInfo ImageInfo{.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  VkDescriptorBufferInfo BufferInfo{};
  VkBufferView TexelView = VK_NULL_HANDLE;
  VkAccelerationStructureKHR Scene = VK_NULL_HANDLE;
  VkWriteDescriptorSetAccelerationStructureKHR SceneInfo{
      VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
      nullptr, 1, &Scene};
  const Statement *S = Store.Desc.find(keywordFor(R.Type), Name);
  switch (R.Type) {
  case VK_DESCRIPTOR_TYPE_SAMPLER:
    ImageInfo.sampler = Store.createSampler(*S);
    break;
  case VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER:
    if (const Statement *Sampler = Store.Desc.find("sampler", Name))
      ImageInfo.sampler = Store.createSampler(*Sampler);
    else
      S->fail("the shader also needs `sampler " + Name + "`");
    [[fallthrough]];
  case VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE:
  case VK_DESCRIPTOR_TYPE_STORAGE_IMAGE:
  case VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT:
    ImageInfo.imageView = Store.createTexture(*S, R).View;
    break;
  case VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
  case VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER:
    TexelView = Store.createTexelView(Name, R);
    break;
  case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR:
    Scene = buildScene(Store.Work, *S);
    break;
  case VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER:
    BufferInfo = {Store.findBuffer(Name)->Handle, 0, VK_WHOLE_SIZE};
    break;
  default:
    // The shader can ask for the length, so the padding is left out.
    const Buffer &B = *Store.findBuffer(Name);
    BufferInfo = {B.Handle, 0, std::max<size_t>(B.Bytes.size(), 1)};
  }
  VkWriteDescriptorSet Write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                             .pNext = Scene ? &SceneInfo : nullptr,
                             .dstSet = Set,
                             .dstBinding = R.Binding,
                             .dstArrayElement = Index,
                             .descriptorCount = 1,
                             .descriptorType = R.Type,
                             .pImageInfo = &ImageInfo,
                             .pBufferInfo = &BufferInfo,
                             .pTexelBufferView = &TexelView};
  vkUpdateDescriptorSets(Store.Work.Dev.Handle, 1, &Write, 0, nullptr);
}

/// Padded to all that the device has, so that any block fits the range.
std::vector<uint8_t> pushConstants(Resources &Store,
                                   llvm::ArrayRef<Shader> Shaders) {
  uint32_t Limit = Store.Work.Dev.Properties.limits.maxPushConstantsSize;
  std::vector<uint8_t> Bytes;
  if (const Statement *Push = Store.Desc.find("push")) {
    Bytes = Store.bytesOf(*Push, UInt32Type);
    if (Bytes.size() > Limit)
      Push->fail("the device has " + llvm::Twine(Limit) +
                 " bytes of push constants");
  } else if (llvm::any_of(Shaders, std::mem_fn(&Shader::UsesPushConstants))) {
    failAt(Store.Desc.Path, "the shader needs `push`");
  }
  Bytes.resize(Limit);
  return Bytes;
}

} // namespace

VkPipelineLayout bindResources(Resources &Store, llvm::ArrayRef<Shader> Shaders,
                               VkPipelineBindPoint Point) {
  Session &Work = Store.Work;
  std::vector<VkDescriptorSetLayout> Layouts;
  std::vector<VkDescriptorSet> Handles;
  for (const DescriptorSet &Set : collectSlots(Store, Shaders)) {
    Layouts.push_back(createSetLayout(Work, Set));
    Handles.push_back(allocateSet(Work, Set, Layouts.back()));
    for (const auto &[Binding, S] : Set)
      for (auto [Index, Name] : S.Elements)
        writeDescriptor(Store, Handles.back(), *S.Declared, Index, Name);
  }

  std::vector<uint8_t> Push = pushConstants(Store, Shaders);
  VkPushConstantRange Range{VK_SHADER_STAGE_ALL, 0, uint32_t(Push.size())};
  VkPipelineLayout Layout =
      Work.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                  {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                   .setLayoutCount = uint32_t(Layouts.size()),
                   .pSetLayouts = Layouts.data(),
                   .pushConstantRangeCount = 1,
                   .pPushConstantRanges = &Range},
                  "a pipeline layout");
  if (!Handles.empty())
    vkCmdBindDescriptorSets(Work.Commands, Point, Layout, 0, Handles.size(),
                            Handles.data(), 0, nullptr);
  vkCmdPushConstants(Work.Commands, Layout, Range.stageFlags, 0, Range.size,
                     Push.data());
  return Layout;
}

} // namespace hlslspv::run
