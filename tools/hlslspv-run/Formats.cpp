/// The table of formats.
#include "Formats.h"

#include "llvm/ADT/Twine.h"

namespace hlslspv::run {
namespace {

using enum spv::ImageFormat;
using enum ScalarType::Kind;

constexpr Choice<Format> Formats[] = {
    {"r32f", {VK_FORMAT_R32_SFLOAT, R32f, {Float, 4}, 1}},
    {"rg32f", {VK_FORMAT_R32G32_SFLOAT, Rg32f, {Float, 4}, 2}},
    {"rgb32f", {VK_FORMAT_R32G32B32_SFLOAT, Unknown, {Float, 4}, 3}},
    {"rgba32f", {VK_FORMAT_R32G32B32A32_SFLOAT, Rgba32f, {Float, 4}, 4}},
    {"r32i", {VK_FORMAT_R32_SINT, R32i, {Signed, 4}, 1}},
    {"rg32i", {VK_FORMAT_R32G32_SINT, Rg32i, {Signed, 4}, 2}},
    {"rgb32i", {VK_FORMAT_R32G32B32_SINT, Unknown, {Signed, 4}, 3}},
    {"rgba32i", {VK_FORMAT_R32G32B32A32_SINT, Rgba32i, {Signed, 4}, 4}},
    {"r32ui", {VK_FORMAT_R32_UINT, R32ui, {Unsigned, 4}, 1}},
    {"rg32ui", {VK_FORMAT_R32G32_UINT, Rg32ui, {Unsigned, 4}, 2}},
    {"rgb32ui", {VK_FORMAT_R32G32B32_UINT, Unknown, {Unsigned, 4}, 3}},
    {"rgba32ui", {VK_FORMAT_R32G32B32A32_UINT, Rgba32ui, {Unsigned, 4}, 4}},
    {"r16f", {VK_FORMAT_R16_SFLOAT, R16f, {Float, 2}, 1}},
    {"rg16f", {VK_FORMAT_R16G16_SFLOAT, Rg16f, {Float, 2}, 2}},
    {"rgba16f", {VK_FORMAT_R16G16B16A16_SFLOAT, Rgba16f, {Float, 2}, 4}},
    {"r16i", {VK_FORMAT_R16_SINT, R16i, {Signed, 2}, 1}},
    {"rg16i", {VK_FORMAT_R16G16_SINT, Rg16i, {Signed, 2}, 2}},
    {"rgba16i", {VK_FORMAT_R16G16B16A16_SINT, Rgba16i, {Signed, 2}, 4}},
    {"r16ui", {VK_FORMAT_R16_UINT, R16ui, {Unsigned, 2}, 1}},
    {"rg16ui", {VK_FORMAT_R16G16_UINT, Rg16ui, {Unsigned, 2}, 2}},
    {"rgba16ui", {VK_FORMAT_R16G16B16A16_UINT, Rgba16ui, {Unsigned, 2}, 4}},
    {"r16", {VK_FORMAT_R16_UNORM, R16, {Unsigned, 2}, 1, true}},
    {"rg16", {VK_FORMAT_R16G16_UNORM, Rg16, {Unsigned, 2}, 2, true}},
    {"rgba16", {VK_FORMAT_R16G16B16A16_UNORM, Rgba16, {Unsigned, 2}, 4, true}},
    {"r16snorm", {VK_FORMAT_R16_SNORM, R16Snorm, {Signed, 2}, 1, true}},
    {"rg16snorm", {VK_FORMAT_R16G16_SNORM, Rg16Snorm, {Signed, 2}, 2, true}},
    {"rgba16snorm",
     {VK_FORMAT_R16G16B16A16_SNORM, Rgba16Snorm, {Signed, 2}, 4, true}},
    {"r8i", {VK_FORMAT_R8_SINT, R8i, {Signed, 1}, 1}},
    {"rg8i", {VK_FORMAT_R8G8_SINT, Rg8i, {Signed, 1}, 2}},
    {"rgba8i", {VK_FORMAT_R8G8B8A8_SINT, Rgba8i, {Signed, 1}, 4}},
    {"r8ui", {VK_FORMAT_R8_UINT, R8ui, {Unsigned, 1}, 1}},
    {"rg8ui", {VK_FORMAT_R8G8_UINT, Rg8ui, {Unsigned, 1}, 2}},
    {"rgba8ui", {VK_FORMAT_R8G8B8A8_UINT, Rgba8ui, {Unsigned, 1}, 4}},
    {"r8", {VK_FORMAT_R8_UNORM, R8, {Unsigned, 1}, 1, true}},
    {"rg8", {VK_FORMAT_R8G8_UNORM, Rg8, {Unsigned, 1}, 2, true}},
    {"rgba8", {VK_FORMAT_R8G8B8A8_UNORM, Rgba8, {Unsigned, 1}, 4, true}},
    {"r8snorm", {VK_FORMAT_R8_SNORM, R8Snorm, {Signed, 1}, 1, true}},
    {"rg8snorm", {VK_FORMAT_R8G8_SNORM, Rg8Snorm, {Signed, 1}, 2, true}},
    {"rgba8snorm",
     {VK_FORMAT_R8G8B8A8_SNORM, Rgba8Snorm, {Signed, 1}, 4, true}},
    {"r64i", {VK_FORMAT_R64_SINT, R64i, {Signed, 8}, 1}},
    {"r64ui", {VK_FORMAT_R64_UINT, R64ui, {Unsigned, 8}, 1}},
    {"rgba8srgb", {VK_FORMAT_R8G8B8A8_SRGB, Unknown, {Unsigned, 1}, 4, true}},
    {"d32f", DepthFormat},
};

} // namespace

Format chooseFormat(const Statement &S, spv::ImageFormat Declared,
                    ScalarType Sampled) {
  if (std::optional<Format> Named = S.choice("format", Formats))
    return *Named;
  if (Declared == Unknown)
    return vectorFormat(S, Sampled, Sampled.Size == 8 ? 1 : 4);
  for (const Choice<Format> &F : Formats)
    if (F.Value.Spirv == Declared)
      return F.Value;
  S.fail("the format that the shader declares for '" + S.Name +
         "' is not supported");
}

Format vectorFormat(const Statement &S, ScalarType Type, unsigned Channels) {
  for (const auto &[Name, F] : Formats)
    if (F.Stored.Class == Type.Class && F.Stored.Size == Type.Size &&
        F.Channels == Channels && !F.IsNormalized)
      return F;
  S.fail("no supported format holds the type of '" + S.Name + "'");
}

} // namespace hlslspv::run
