/// Lowers the types of built-in objects.
#include "Builtins/Builtin.h"
#include "Builtins/NodeObject.h"
#include "EntryPoint/EntryPoint.h"
#include "InlineSpirv/InlineSpirv.h"
#include "Language/Type.h"
#include "Resource.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using Format = spv::ImageFormat;

struct ImpliedFormat {
  ScalarKind Kind;
  /// By the number of components, less one.
  std::array<Format, 4> Formats;
};

constexpr Format None = Format::Unknown;
constexpr std::array Floats16{Format::R16f, Format::Rg16f, None,
                              Format::Rgba16f};
constexpr std::array Ints16{Format::R16i, Format::Rg16i, None, Format::Rgba16i};
constexpr std::array UInts16{Format::R16ui, Format::Rg16ui, None,
                             Format::Rgba16ui};

constexpr ImpliedFormat ImpliedFormats[] = {
    {ScalarKind::Float, {Format::R32f, Format::Rg32f, None, Format::Rgba32f}},
    {ScalarKind::Int, {Format::R32i, Format::Rg32i, None, Format::Rgba32i}},
    {ScalarKind::UInt, {Format::R32ui, Format::Rg32ui, None, Format::Rgba32ui}},
    {ScalarKind::Half, Floats16},
    {ScalarKind::Int64, {Format::R64i, None, None, None}},
    {ScalarKind::UInt64, {Format::R64ui, None, None, None}},
};

Format impliedFormat(const ModuleContext &Ctx, const ObjectInfo &Image) {
  bool HasFormat = Image->isWritable() || Image.is(ObjectKind::TypedBuffer);
  if (!HasFormat || Ctx.Opts.Bindings.UnknownImageFormat)
    return None;
  Shape Texel = getShape(Image.Element);
  if (isAnyMinPrecision(Texel.Element)) {
    const auto &Integers = isSignedInteger(Texel.Element) ? Ints16 : UInts16;
    return (isFloat(Texel.Element) ? Floats16 : Integers)[Texel.size() - 1];
  }
  for (const ImpliedFormat &Row : ImpliedFormats)
    if (Row.Kind == Texel.Element)
      return Row.Formats[Texel.size() - 1];
  return None;
}

/// Vulkan's images hold no bools and nothing of 16 bits; accesses convert. An
/// access to doubles is an error, so their image is at most declared.
const ir::Type *sampledType(ModuleContext &Ctx, ScalarKind Kind) {
  const ir::Type *Scalar = lowerScalarType(Ctx.M, Kind);
  if (Scalar->isBool())
    return Ctx.M.uintType();
  if ((Scalar->width() != 16 && Kind != ScalarKind::Double) ||
      !Ctx.Opts.Target.Env.IsVulkan)
    return Scalar;
  return Scalar->isFloat() ? Ctx.M.floatType()
                           : Ctx.M.intType(32, Scalar->isSigned());
}

spv::Dim lowerDim(ObjectDim Dim) {
  switch (Dim) {
  case ObjectDim::D1:
    return spv::Dim::Dim1D;
  case ObjectDim::D3:
    return spv::Dim::Dim3D;
  case ObjectDim::Cube:
    return spv::Dim::Cube;
  case ObjectDim::Buffer:
    return spv::Dim::Buffer;
  case ObjectDim::Subpass:
    return spv::Dim::SubpassData;
  default:
    return spv::Dim::Dim2D;
  }
}

const ir::Type *lowerImageType(ModuleContext &Ctx, const ObjectInfo &Image) {
  bool HasSampler = Image.is(ObjectKind::SampledTexture);
  bool IsStorage = Image->isWritable() || Image.is(ObjectKind::SubpassInput);
  const ir::Type *Plain = Ctx.M.imageType({
      .SampledType = sampledType(Ctx, getShape(Image.Element).Element),
      .Dim = lowerDim(Image->Dim),
      .Depth = static_cast<uint8_t>(HasSampler ? 0 : 2),
      .Arrayed = Image->isArrayed(),
      .Multisampled = Image->isMultisampled(),
      .Sampled = static_cast<uint8_t>(IsStorage ? 2 : 1),
      .Format = impliedFormat(Ctx, Image),
  });
  return HasSampler ? Ctx.M.sampledImageType(Plain) : Plain;
}

} // namespace

const ir::Type *lowerObjectType(ModuleContext &Ctx, QualType T) {
  ObjectInfo Object = objectInfo(T);
  if (Object->isImage())
    return lowerImageType(Ctx, Object);
  if (Object->isSampler())
    return Ctx.M.samplerType();
  if (Object->isBuffer())
    return lowerBufferType(Ctx, T);
  if (Object->isPatch() || Object->isStream())
    return lowerStageObjectType(Ctx, T);
  if (Object->isNodeObject())
    return lowerNodeObjectType(Ctx.M, *Object.Row);
  switch (Object->Kind) {
  case ObjectKind::AccelerationStructure:
    return Ctx.M.accelerationStructureType();
  case ObjectKind::RayQuery:
    return Ctx.M.rayQueryType();
  case ObjectKind::SpirvType:
  case ObjectKind::SpirvOpaqueType:
  case ObjectKind::ExtType:
  case ObjectKind::ExtResultId:
    return lowerInlineSpirvType(Ctx, T);
  case ObjectKind::BufferPointer:
    return lowerPhysicalPointerType(Ctx, Object.Element, Object.Count);
  default:
    // The rest hold no data.
    return Ctx.M.tupleType({});
  }
}

} // namespace hlslspv::lower
