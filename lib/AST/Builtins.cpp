/// The table of intrinsics and methods, less their lowerings.
#include "hlslspv/AST/Builtins.h"
#include "RowTag.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {
namespace {

using K = ScalarKind;

template <typename... Ts> constexpr uint32_t kinds(Ts... Kinds) {
  return (... | (1U << static_cast<unsigned>(Kinds)));
}

constexpr uint32_t Float32Kinds = kinds(K::Float, K::Half);
constexpr uint32_t Float16Kinds =
    kinds(K::Float16, K::NativeMin10Float, K::NativeMin16Float);
constexpr uint32_t FloatKinds =
    Float32Kinds | Float16Kinds | kinds(K::Min10Float, K::Min16Float);
constexpr uint32_t NativeMinIntKinds =
    kinds(K::NativeMin12Int, K::NativeMin16Int, K::NativeMin16UInt);
constexpr uint32_t Int16Kinds = kinds(K::Int16, K::UInt16);
constexpr uint32_t Int32Kinds = kinds(K::Int, K::UInt);
constexpr uint32_t Int64Kinds = kinds(K::Int64, K::UInt64);
constexpr uint32_t IntKinds = Int16Kinds | Int32Kinds | Int64Kinds;
constexpr uint32_t NumberKinds =
    FloatKinds | IntKinds | NativeMinIntKinds |
    kinds(K::Double, K::Min12Int, K::Min16Int, K::Min16UInt);

constexpr KindRange Fixed;
constexpr KindRange Floats32{Float32Kinds, K::Float};
constexpr KindRange Floats{FloatKinds, K::Float};
constexpr KindRange AllFloats{FloatKinds | kinds(K::Double), K::Float};
constexpr KindRange Integers{IntKinds, K::Int};
constexpr KindRange Integers16Or32{Int16Kinds | Int32Kinds, K::Int};
constexpr KindRange Integers64{Int64Kinds, K::Int64};
constexpr KindRange Numbers{NumberKinds, K::Float};
constexpr KindRange Anything{NumberKinds | kinds(K::Bool), K::Float};
constexpr KindRange Only16{Int16Kinds | NativeMinIntKinds | Float16Kinds};
constexpr KindRange Only32{Int32Kinds | Float32Kinds};
constexpr KindRange OnlyDouble{kinds(K::Double)};
constexpr KindRange OnlyUInt32{kinds(K::UInt)};
constexpr KindRange OnlySigned16Or32{
    kinds(K::NativeMin12Int, K::NativeMin16Int, K::Int16, K::Int)};
constexpr KindRange AtomicIntegers{Int32Kinds | Int64Kinds};
constexpr KindRange AtomicNumbers{Int32Kinds | Int64Kinds | Float32Kinds};

/// A scope in which the rows can name owners and traits plainly.
struct Table : Owners {
  using enum BuiltinRow::Trait;

  static constexpr uint32_t Fetchable = Tex1D | Tex2D | Tex3D;
  static constexpr uint32_t Mipmapped = Fetchable | TexCube;
  static constexpr uint32_t Comparable = Tex1D | Tex2D | TexCube;

  static constexpr unsigned Load = Reads | MayFault;
  static constexpr unsigned Update = Load | Writes;
  static constexpr unsigned Implicit = Load | Convergent;
  static constexpr unsigned Sync = Reads | Writes | Convergent;

  static constexpr BuiltinRow Rows[] = {
#define Rule(Name) (unsigned(OperandRule::Name) << BuiltinRow::RuleShift)
#define BUILTIN(Owner, Name, Signature, Range, Traits, ...)                    \
  {Owner, Name, Signature, Range, Traits},
#include "hlslspv/AST/Builtins.def"
  };
};

constexpr llvm::StringLiteral BuiltinTag = "hlslspv.builtin";

uint32_t textureOwner(const ObjectRow &Texture) {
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

uint32_t Owners::of(const ObjectRow &Object) {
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

llvm::ArrayRef<BuiltinRow> builtinRows() { return Table::Rows; }

const BuiltinRow *builtinRow(const FunctionDecl &Function) {
  std::optional<size_t> Index = taggedRow(Function, BuiltinTag);
  return Index ? &Table::Rows[*Index] : nullptr;
}

void tagBuiltin(FunctionDecl &Function, const BuiltinRow &Row) {
  tagWithRow(Function, BuiltinTag, &Row - std::begin(Table::Rows));
}

bool isBuiltin(const FunctionDecl &Function) {
  return builtinRow(Function) != nullptr;
}

BuiltinEffects builtinEffects(const FunctionDecl &Function) {
  const BuiltinRow &Row = *builtinRow(Function);
  return {.Reads = Row.has(BuiltinRow::Reads) &&
                   !isMethodOfReadOnlyResource(Function),
          .Writes = Row.has(BuiltinRow::Writes),
          .Convergent = Row.has(BuiltinRow::Convergent),
          .MayFault = Row.has(BuiltinRow::MayFault)};
}

} // namespace hlslspv
