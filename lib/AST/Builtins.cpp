/// Ties declarations and objects to the rows of built-ins.
#include "hlslspv/AST/Builtins.h"
#include "RowTag.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {
namespace {

constexpr llvm::StringLiteral BuiltinTag = "hlslspv.builtin";

OwnerSet textureOwner(const ObjectRow &Texture) {
  if (Texture.isMultisampled())
    return Texture.isWritable() ? Owners::RWTexMS : Owners::TexMS;
  if (Texture.isWritable())
    return Owners::RWTex;
  switch (Texture.Dim) {
  case ObjectDim::D1:
    return Owners::Tex1D;
  case ObjectDim::D2:
    return Owners::Tex2D;
  case ObjectDim::D3:
    return Owners::Tex3D;
  default:
    return Owners::TexCube;
  }
}

bool isMethodOfReadOnlyResource(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const ObjectRow *Object = Method ? objectRow(*Method->getParent()) : nullptr;
  return Object && Object->isResource() && !Object->isWritable();
}

} // namespace

OwnerSet Owners::of(const ObjectRow &Object) {
  switch (Object.Kind) {
  case ObjectKind::Texture:
  case ObjectKind::SampledTexture:
    return textureOwner(Object);
  case ObjectKind::TypedBuffer:
    return TypedBuffer;
  case ObjectKind::SubpassInput:
    return Object.isMultisampled() ? SubpassMS : Subpass;
  case ObjectKind::StructuredBuffer:
    return Object.isWritable() ? RWStructured : Structured;
  case ObjectKind::AppendBuffer:
    return Append;
  case ObjectKind::ConsumeBuffer:
    return Consume;
  case ObjectKind::ByteAddressBuffer:
    return Object.isWritable() ? RWBytes : Bytes;
  case ObjectKind::InputPatch:
  case ObjectKind::OutputPatch:
    return Patch;
  case ObjectKind::PointStream:
  case ObjectKind::LineStream:
  case ObjectKind::TriangleStream:
    return Stream;
  case ObjectKind::FeedbackTexture:
    return Feedback;
  case ObjectKind::RayQuery:
    return Query;
  case ObjectKind::BufferPointer:
    return Pointer;
  case ObjectKind::ResourceHeap:
  case ObjectKind::SamplerHeap:
    return Heap;
  case ObjectKind::TextureLevels:
    return Levels;
  case ObjectKind::DispatchNodeInput:
  case ObjectKind::ThreadNodeInput:
    return NodeRecord;
  case ObjectKind::GroupNodeInput:
    return NodeInputs;
  case ObjectKind::EmptyNodeInput:
    return EmptyInput;
  case ObjectKind::NodeOutputRecords:
    return NodeRecords;
  case ObjectKind::NodeOutput:
    return Output;
  case ObjectKind::EmptyNodeOutput:
    return EmptyOutput;
  case ObjectKind::NodeOutputArray:
  case ObjectKind::EmptyNodeOutputArray:
    return Outputs;
  default:
    return 0;
  }
}

const BuiltinRow *builtinRow(const FunctionDecl &Function) {
  std::optional<size_t> Index = taggedRow(Function, BuiltinTag);
  return Index ? &builtinRows()[*Index] : nullptr;
}

void tagBuiltin(FunctionDecl &Function, const BuiltinRow &Row) {
  tagWithRow(Function, BuiltinTag, &Row - builtinRows().data());
}

bool isBuiltin(const FunctionDecl &Function) {
  return builtinRow(Function) != nullptr;
}

bool isVkNamespace(const DeclContext *Scope) {
  const auto *Namespace = dyn_cast_if_present<NamespaceDecl>(Scope);
  return Namespace && Namespace->getName() == VkNamespace &&
         Namespace->getParent()->isTranslationUnit();
}

BuiltinEffects builtinEffects(const FunctionDecl &Function) {
  assert(isBuiltin(Function) && "only a built-in has a row");
  const BuiltinRow &Row = *builtinRow(Function);
  return {.Reads = Row.has(BuiltinRow::Reads) &&
                   !isMethodOfReadOnlyResource(Function),
          .Writes = Row.has(BuiltinRow::Writes),
          .Convergent = Row.has(BuiltinRow::Convergent),
          .MayFault = Row.has(BuiltinRow::MayFault)};
}

} // namespace hlslspv
