/// Turns statements into buffers, images and samplers.
#include "Resources.h"

#include "llvm/ADT/Twine.h"

using llvm::StringRef;

namespace hlslspv::run {
namespace {

constexpr Choice<VkFilter> Filters[] = {{"nearest", VK_FILTER_NEAREST},
                                        {"linear", VK_FILTER_LINEAR}};

constexpr Choice<VkSamplerAddressMode> AddressModes[] = {
    {"clamp", VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE},
    {"repeat", VK_SAMPLER_ADDRESS_MODE_REPEAT},
    {"mirror", VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT},
    {"border", VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER}};

constexpr Choice<VkImageViewType> Views[] = {
    {"1d", VK_IMAGE_VIEW_TYPE_1D},
    {"1d-array", VK_IMAGE_VIEW_TYPE_1D_ARRAY},
    {"2d", VK_IMAGE_VIEW_TYPE_2D},
    {"2d-array", VK_IMAGE_VIEW_TYPE_2D_ARRAY},
    {"3d", VK_IMAGE_VIEW_TYPE_3D},
    {"cube", VK_IMAGE_VIEW_TYPE_CUBE},
    {"cube-array", VK_IMAGE_VIEW_TYPE_CUBE_ARRAY}};

constexpr Choice<VkCompareOp> Comparisons[] = {
    {"less", VK_COMPARE_OP_LESS},
    {"less-equal", VK_COMPARE_OP_LESS_OR_EQUAL},
    {"greater", VK_COMPARE_OP_GREATER},
    {"greater-equal", VK_COMPARE_OP_GREATER_OR_EQUAL},
    {"equal", VK_COMPARE_OP_EQUAL},
    {"not-equal", VK_COMPARE_OP_NOT_EQUAL}};

/// A multisampled image cannot be copied to, so it is cleared to one texel.
void clearSamples(Session &Work, const Statement &S, const Image &I) {
  std::vector<uint8_t> Texel = toBytes(parseValues(S, I.Shape.Texel.Stored));
  if (I.Shape.Texel.Stored.Size != 4 || I.Shape.Texel.isDepth() ||
      Texel.size() != I.Shape.Texel.size())
    S.fail("a multisampled texture takes one texel of a 32-bit color format");
  VkClearColorValue Color{};
  llvm::copy(Texel, reinterpret_cast<uint8_t *>(&Color));
  VkImageSubresourceRange Range = I.wholeRange();
  vkCmdClearColorImage(Work.Commands, I.Handle, VK_IMAGE_LAYOUT_GENERAL, &Color,
                       1, &Range);
}

void upload(Session &Work, const Statement &S, const Image &I) {
  std::vector<uint8_t> Given = toBytes(parseValues(S, I.Shape.Texel.Stored));
  llvm::MutableArrayRef<uint8_t> Bytes = I.Staging.Bytes;
  if (!Given.empty() && Given.size() != Bytes.size() &&
      Given.size() != I.Shape.Texel.size())
    S.fail("'" + S.Name + "' takes " + llvm::Twine(Bytes.size()) +
           " bytes, or one texel of " + llvm::Twine(I.Shape.Texel.size()) +
           ", but has " + llvm::Twine(Given.size()));
  for (size_t At = 0; !Given.empty() && At < Bytes.size(); At += Given.size())
    llvm::copy(Given, &Bytes[At]);
  vkCmdCopyBufferToImage(Work.Commands, I.Staging.Handle, I.Handle,
                         VK_IMAGE_LAYOUT_GENERAL, I.Regions.size(),
                         I.Regions.data());
}

} // namespace

Resources::Resources(Session &Work, const Description &D)
    : Work(Work), Desc(D) {
  for (const Statement &S : D.all("buffer")) {
    std::vector<Value> Values = parseValues(S, UInt32Type);
    if (Values.empty())
      S.fail("'" + S.Name + "' needs values; `0*16` gives sixteen zeros");
    addZeroedBuffer(S.Name, toBytes(Values).size());
    BufferTypes[S.Name] = Values.front().Type;
  }
  // Only now does every buffer have an address.
  for (const Statement &S : D.all("buffer"))
    llvm::copy(bytesOf(S, UInt32Type), Buffers[S.Name].Bytes.begin());
}

std::vector<uint8_t> Resources::bytesOf(const Statement &S,
                                        ScalarType Type) const {
  std::vector<Value> Values = parseValues(S, Type);
  for (Value &V : Values) {
    if (V.AddressOf.empty())
      continue;
    const Buffer *Target = findBuffer(V.AddressOf);
    if (!Target)
      S.fail("there is no buffer '" + V.AddressOf + "'");
    V.Bits = Target->Address;
  }
  return toBytes(Values);
}

const Buffer *Resources::findBuffer(StringRef Name) const {
  auto Found = Buffers.find(Name);
  return Found == Buffers.end() ? nullptr : &Found->second;
}

const Buffer &Resources::addZeroedBuffer(StringRef Name, size_t Size) {
  return Buffers[Name] = Work.createBuffer(Size);
}

VkBufferView Resources::createTexelView(StringRef Name,
                                        const ShaderResource &R) {
  const Statement *S = Desc.find("buffer", Name);
  Format Texel =
      chooseFormat(S ? *S : *Desc.find("expect", Name), R.Format, R.Sampled);
  const Buffer &B = *findBuffer(Name);
  size_t Range = B.Bytes.size() / Texel.size() * Texel.size();
  return Work.create(vkCreateBufferView, vkDestroyBufferView,
                     {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                      .buffer = B.Handle,
                      .format = Texel.Vulkan,
                      .range = Range ? Range : VK_WHOLE_SIZE},
                     "a buffer view");
}

const Image &Resources::addImage(const Statement &S, const ImageShape &Shape,
                                 VkImageUsageFlags Usage) {
  auto [Entry, IsNew] = Images.try_emplace(S.Name);
  Image &I = Entry->second;
  if (!IsNew)
    return I;
  I = Work.createImage(S, Shape, Usage);
  if (Shape.Samples > 1)
    clearSamples(Work, S, I);
  else
    upload(Work, S, I);
  return I;
}

const Image &Resources::createTexture(const Statement &S,
                                      const ShaderResource &R) {
  VkImageViewType View = S.choice("view", Views).value_or(R.View);
  bool IsCube =
      View == VK_IMAGE_VIEW_TYPE_CUBE || View == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
  auto [Width, Height, Depth] = S.triple("size", 'x', 1);
  return addImage(S,
                  {.Texel = chooseFormat(S, R.Format, R.Sampled),
                   .View = View,
                   .Extent = {Width, Height, Depth},
                   .Mips = S.number("mips", 1),
                   .Layers = S.number("layers", IsCube ? 6 : 1),
                   .Samples = S.number("samples", 1)},
                  R.Type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                      ? VK_IMAGE_USAGE_STORAGE_BIT
                      : VK_IMAGE_USAGE_SAMPLED_BIT);
}

const Image &Resources::createAttachment(const Statement &S,
                                         const ImageShape &Shape) {
  return addImage(S, Shape,
                  Shape.Texel.isDepth()
                      ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                      : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                            VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT);
}

VkSampler Resources::createSampler(const Statement &S) {
  VkFilter Filter = S.choice("filter", Filters).value_or(VK_FILTER_NEAREST);
  VkSamplerAddressMode Address =
      S.choice("address", AddressModes).value_or(AddressModes[0].Value);
  std::optional<VkCompareOp> Comparison = S.choice("compare", Comparisons);
  return Work.create(vkCreateSampler, vkDestroySampler,
                     {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                      .magFilter = Filter,
                      .minFilter = Filter,
                      .mipmapMode = Filter == VK_FILTER_LINEAR
                                        ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                        : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                      .addressModeU = Address,
                      .addressModeV = Address,
                      .addressModeW = Address,
                      .compareEnable = Comparison.has_value(),
                      .compareOp = Comparison.value_or(VK_COMPARE_OP_NEVER),
                      .maxLod = VK_LOD_CLAMP_NONE},
                     "a sampler");
}

void Resources::download() {
  Work.barrier();
  for (const auto &[Name, I] : Images)
    if (I.Shape.Samples == 1)
      vkCmdCopyImageToBuffer(Work.Commands, I.Handle, VK_IMAGE_LAYOUT_GENERAL,
                             I.Staging.Handle, I.Regions.size(),
                             I.Regions.data());
}

std::optional<Contents> Resources::contents(StringRef Name) const {
  if (const Buffer *B = findBuffer(Name))
    return Contents{B->Bytes, BufferTypes.lookup(Name)};
  auto Found = Images.find(Name);
  if (Found == Images.end() || Found->second.Shape.Samples > 1)
    return std::nullopt;
  const Image &I = Found->second;
  return Contents{I.Staging.Bytes, I.Shape.Texel.Stored, &I.Shape};
}

} // namespace hlslspv::run
