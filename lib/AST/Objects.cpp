/// The table of built-in object types.
#include "hlslspv/AST/Objects.h"
#include "RowTag.h"
#include "hlslspv/AST/Types.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hlslspv {
namespace {

using K = ObjectKind;
using P = ObjectParams;
using D = ObjectDim;
constexpr unsigned Array = ObjectRow::Arrayed;
constexpr unsigned MS = ObjectRow::Multisampled;
constexpr unsigned RW = ObjectRow::Writable;
constexpr unsigned ROV = RW | ObjectRow::RasterizerOrdered;
constexpr unsigned Vk = ObjectRow::InVk;

// A name that starts with a dot cannot be spelled in a shader.
// clang-format off
constexpr ObjectRow Objects[] = {
    {"Texture1D",          K::Texture, P::Texel, D::D1},
    {"Texture1DArray",     K::Texture, P::Texel, D::D1, Array},
    {"Texture2D",          K::Texture, P::Texel, D::D2},
    {"Texture2DArray",     K::Texture, P::Texel, D::D2, Array},
    {"Texture3D",          K::Texture, P::Texel, D::D3},
    {"TextureCube",        K::Texture, P::Texel, D::Cube},
    {"TextureCubeArray",   K::Texture, P::Texel, D::Cube, Array},
    {"Texture2DMS",        K::Texture, P::TexelAndSamples, D::D2, MS},
    {"Texture2DMSArray",   K::Texture, P::TexelAndSamples, D::D2, MS | Array},
    {"RWTexture1D",        K::Texture, P::Texel, D::D1, RW},
    {"RWTexture1DArray",   K::Texture, P::Texel, D::D1, RW | Array},
    {"RWTexture2D",        K::Texture, P::Texel, D::D2, RW},
    {"RWTexture2DArray",   K::Texture, P::Texel, D::D2, RW | Array},
    {"RWTexture3D",        K::Texture, P::Texel, D::D3, RW},
    {"RWTexture2DMS",      K::Texture, P::TexelAndSamples, D::D2, RW | MS},
    {"RWTexture2DMSArray", K::Texture, P::TexelAndSamples, D::D2, RW | MS | Array},
    {"RasterizerOrderedTexture1D",      K::Texture, P::Texel, D::D1, ROV},
    {"RasterizerOrderedTexture1DArray", K::Texture, P::Texel, D::D1, ROV | Array},
    {"RasterizerOrderedTexture2D",      K::Texture, P::Texel, D::D2, ROV},
    {"RasterizerOrderedTexture2DArray", K::Texture, P::Texel, D::D2, ROV | Array},
    {"RasterizerOrderedTexture3D",      K::Texture, P::Texel, D::D3, ROV},

    {"Buffer",                  K::TypedBuffer, P::Texel, D::Buffer},
    {"RWBuffer",                K::TypedBuffer, P::Texel, D::Buffer, RW},
    {"RasterizerOrderedBuffer", K::TypedBuffer, P::Texel, D::Buffer, ROV},

    {"SampledTexture1D",        K::SampledTexture, P::Texel, D::D1, Vk},
    {"SampledTexture1DArray",   K::SampledTexture, P::Texel, D::D1, Vk | Array},
    {"SampledTexture2D",        K::SampledTexture, P::Texel, D::D2, Vk},
    {"SampledTexture2DArray",   K::SampledTexture, P::Texel, D::D2, Vk | Array},
    {"SampledTexture2DMS",      K::SampledTexture, P::Texel, D::D2, Vk | MS},
    {"SampledTexture2DMSArray", K::SampledTexture, P::Texel, D::D2, Vk | MS | Array},
    {"SampledTexture3D",        K::SampledTexture, P::Texel, D::D3, Vk},
    {"SampledTextureCUBE",      K::SampledTexture, P::Texel, D::Cube, Vk},
    {"SampledTextureCUBEArray", K::SampledTexture, P::Texel, D::Cube, Vk | Array},

    {"SubpassInput",   K::SubpassInput, P::Texel, D::Subpass},
    {"SubpassInputMS", K::SubpassInput, P::Texel, D::Subpass, MS},

    {"SamplerState",           K::Sampler},
    {"SamplerComparisonState", K::ComparisonSampler},

    {"StructuredBuffer",                   K::StructuredBuffer, P::Element},
    {"RWStructuredBuffer",                 K::StructuredBuffer, P::Element, D::None, RW},
    {"RasterizerOrderedStructuredBuffer",  K::StructuredBuffer, P::Element, D::None, ROV},
    {"AppendStructuredBuffer",             K::AppendBuffer, P::Element, D::None, RW},
    {"ConsumeStructuredBuffer",            K::ConsumeBuffer, P::Element, D::None, RW},
    {"ByteAddressBuffer",                  K::ByteAddressBuffer},
    {"RWByteAddressBuffer",                K::ByteAddressBuffer, P::None, D::None, RW},
    {"RasterizerOrderedByteAddressBuffer", K::ByteAddressBuffer, P::None, D::None, ROV},
    {"ConstantBuffer",                     K::ConstantBuffer, P::Element},
    {"TextureBuffer",                      K::TextureBuffer, P::Element},

    {"RaytracingAccelerationStructure", K::AccelerationStructure},
    {"RayQuery",                        K::RayQuery, P::RayFlags},

    {"InputPatch",     K::InputPatch, P::ElementAndCount},
    {"OutputPatch",    K::OutputPatch, P::ElementAndCount},
    {"PointStream",    K::PointStream, P::Element},
    {"LineStream",     K::LineStream, P::Element},
    {"TriangleStream", K::TriangleStream, P::Element},

    {"DispatchNodeInputRecord",   K::DispatchNodeInput, P::Element},
    {"RWDispatchNodeInputRecord", K::DispatchNodeInput, P::Element, D::None, RW},
    {"ThreadNodeInputRecord",     K::ThreadNodeInput, P::Element},
    {"RWThreadNodeInputRecord",   K::ThreadNodeInput, P::Element, D::None, RW},
    {"GroupNodeInputRecords",     K::GroupNodeInput, P::Element},
    {"RWGroupNodeInputRecords",   K::GroupNodeInput, P::Element, D::None, RW},
    {"EmptyNodeInput",            K::EmptyNodeInput},
    {"NodeOutput",                K::NodeOutput, P::Element},
    {"NodeOutputArray",           K::NodeOutputArray, P::Element},
    {"EmptyNodeOutput",           K::EmptyNodeOutput},
    {"EmptyNodeOutputArray",      K::EmptyNodeOutputArray},
    {"ThreadNodeOutputRecords",   K::NodeOutputRecords, P::Element, D::None, RW},
    {"GroupNodeOutputRecords",    K::NodeOutputRecords, P::Element, D::None, RW},

    {".ResourceHeap", K::ResourceHeap},
    {".SamplerHeap",  K::SamplerHeap},
    {".Resource",     K::HeapResource},
    {".Sampler",      K::HeapSampler},
    {".Levels",       K::TextureLevels},
    {".Level",        K::TextureLevel},

    {"BufferPointer",     K::BufferPointer, P::ElementAndAlignment, D::None, Vk},
    {"SpirvType",         K::SpirvType, P::SizedOpcode, D::None, Vk},
    {"SpirvOpaqueType",   K::SpirvOpaqueType, P::Opcode, D::None, Vk},
    {"integral_constant", K::IntegralConstant, P::TypeAndValue, D::None, Vk},
    {"Literal",           K::SpirvLiteral, P::Element, D::None, Vk},
    {"ext_type",          K::ExtType, P::Id, D::None, Vk},
    {"ext_result_id",     K::ExtResultId, P::Element, D::None, Vk},

    {"FeedbackTexture2D",      K::FeedbackTexture, P::Id, D::D2},
    {"FeedbackTexture2DArray", K::FeedbackTexture, P::Id, D::D2, Array},

    {"GlobalRootSignature", K::Subobject},
    {"LocalRootSignature", K::Subobject},
    {"ProceduralPrimitiveHitGroup", K::Subobject},
    {"RaytracingPipelineConfig", K::Subobject},
    {"RaytracingPipelineConfig1", K::Subobject},
    {"RaytracingShaderConfig", K::Subobject},
    {"StateObjectConfig", K::Subobject},
    {"SubobjectToExportsAssociation", K::Subobject},
    {"TriangleHitGroup", K::Subobject},

    {"BlendState", K::Effect},        {"ComputeShader", K::Effect},
    {"DepthStencilState", K::Effect}, {"DepthStencilView", K::Effect},
    {"DomainShader", K::Effect},      {"GeometryShader", K::Effect},
    {"HullShader", K::Effect},        {"PixelShader", K::Effect},
    {"RasterizerState", K::Effect},   {"RenderTargetView", K::Effect},
    {"Texture", K::Effect},           {"VertexShader", K::Effect},
    {"pixelfragment", K::Effect},     {"pixelshader", K::Effect},
    {"texture", K::Effect},           {"vertexfragment", K::Effect},
    {"vertexshader", K::Effect},
};
// clang-format on

constexpr llvm::StringLiteral ObjectTag = "hlslspv.object";

const ObjectRow *objectRow(QualType T) {
  const CXXRecordDecl *Record = T->getAsCXXRecordDecl();
  return Record ? hlslspv::objectRow(*Record) : nullptr;
}

/// The first template argument with the sugar that it was written with.
QualType writtenElement(QualType T, QualType Canonical) {
  const auto *Written = T->getAs<TemplateSpecializationType>();
  while (Written && Written->isTypeAlias())
    Written = Written->getAliasedType()->getAs<TemplateSpecializationType>();
  if (!Written || Written->template_arguments().empty())
    return Canonical;
  return Written->template_arguments().front().getAsType();
}

} // namespace

RegisterClass ObjectRow::registerClass() const {
  if (!isResource())
    return RegisterClass::None;
  if (isSampler())
    return RegisterClass::Sampler;
  if (Kind == ObjectKind::ConstantBuffer)
    return RegisterClass::ConstantBuffer;
  return isWritable() ? RegisterClass::UnorderedAccess
                      : RegisterClass::ShaderResource;
}

unsigned ObjectRow::spatialCoordinates() const {
  switch (Dim) {
  case ObjectDim::None:
    return 0;
  case ObjectDim::D1:
  case ObjectDim::Buffer:
    return 1;
  case ObjectDim::D2:
  case ObjectDim::Subpass:
    return 2;
  case ObjectDim::D3:
  case ObjectDim::Cube:
    return 3;
  }
  llvm_unreachable("unknown dimension");
}

const ObjectRow *objectRow(const CXXRecordDecl &Record) {
  const CXXRecordDecl *Tagged = &Record;
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(&Record))
    Tagged = Special->getSpecializedTemplate()->getTemplatedDecl();
  std::optional<size_t> Index = taggedRow(*Tagged, ObjectTag);
  return Index ? &Objects[*Index] : nullptr;
}

ObjectInfo objectInfo(QualType T) {
  ObjectInfo Info;
  Info.Row = objectRow(T);
  if (!Info.Row)
    return Info;
  const auto *Special =
      dyn_cast<ClassTemplateSpecializationDecl>(T->getAsCXXRecordDecl());
  if (!Special)
    return Info;
  Info.Args = Special->getTemplateArgs().asArray();
  if (Info.Args.front().getKind() == TemplateArgument::Type)
    Info.Element = writtenElement(T, Info.Args.front().getAsType());
  const auto *Count = llvm::find_if(Info.Args, [](const TemplateArgument &A) {
    return A.getKind() == TemplateArgument::Integral;
  });
  if (Count != Info.Args.end())
    Info.Count = Count->getAsIntegral().getZExtValue();
  return Info;
}

bool isObjectType(QualType T) { return objectRow(T) != nullptr; }

bool isResourceType(QualType T) {
  const ObjectRow *Row = objectRow(T);
  return Row && Row->isResource();
}

bool isIgnoredType(QualType T) {
  const ObjectRow *Row = objectRow(QualType(T->getBaseElementTypeUnsafe(), 0));
  return Row && Row->isIgnored();
}

bool containsResource(QualType T) {
  const CXXRecordDecl *Record =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Record || !Record->hasDefinition())
    return false;
  if (const ObjectRow *Row = objectRow(*Record))
    return Row->isResource();
  return llvm::any_of(
      getParts(*Record->getDefinition()),
      [](const StructPart &Part) { return containsResource(Part.Type); });
}

llvm::ArrayRef<ObjectRow> objectRows() { return Objects; }

const ObjectRow *findObjectRow(llvm::StringRef Name, bool InVk) {
  const ObjectRow *Row = llvm::find_if(Objects, [&](const ObjectRow &R) {
    return R.Name == Name && R.isInVk() == InVk;
  });
  return Row == std::end(Objects) ? nullptr : Row;
}

void tagObject(CXXRecordDecl &Record, const ObjectRow &Row) {
  tagWithRow(Record, ObjectTag, &Row - std::begin(Objects));
}

} // namespace hlslspv
