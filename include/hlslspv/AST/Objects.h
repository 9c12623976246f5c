/// HLSL's built-in object types: textures, buffers, samplers and the like.
///
/// An object type is an implicit, empty record, or a specialization of an
/// implicit class template, that is declared on first use and tagged with its
/// row in the table of objects.
#pragma once

#include "hlslspv/Basic/RegisterClass.h"
#include "clang/AST/Type.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <concepts>
#include <cstdint>

namespace clang {
class CXXRecordDecl;
class TemplateArgument;
} // namespace clang

namespace hlslspv {

enum class ObjectKind : uint8_t {
  /// Texture*, RWTexture* and RasterizerOrderedTexture*.
  Texture,
  /// Buffer, RWBuffer and RasterizerOrderedBuffer.
  TypedBuffer,
  /// vk::SampledTexture*: a texture with its sampler.
  SampledTexture,
  SubpassInput,
  Sampler,
  ComparisonSampler,
  /// StructuredBuffer and its writable forms, but for the next two.
  StructuredBuffer,
  AppendBuffer,
  ConsumeBuffer,
  ByteAddressBuffer,
  ConstantBuffer,
  TextureBuffer,
  AccelerationStructure,
  InputPatch,
  OutputPatch,
  PointStream,
  LineStream,
  TriangleStream,
  RayQuery,
  /// A work-graph node's input: one record for a dispatch or a thread, several
  /// for a group, or just their number.
  DispatchNodeInput,
  ThreadNodeInput,
  GroupNodeInput,
  EmptyNodeInput,
  NodeOutput,
  NodeOutputArray,
  EmptyNodeOutput,
  EmptyNodeOutputArray,
  /// ThreadNodeOutputRecords and GroupNodeOutputRecords.
  NodeOutputRecords,
  /// The types of ResourceDescriptorHeap and SamplerDescriptorHeap.
  ResourceHeap,
  SamplerHeap,
  /// `heap[i]`, before it is converted to a resource type.
  HeapResource,
  HeapSampler,
  /// `t.mips` and `t.sample`, and the same with one subscript.
  TextureLevels,
  TextureLevel,
  /// vk::BufferPointer<T, Alignment>.
  BufferPointer,
  /// vk::SpirvType<Opcode, Size, Alignment, Operands...>.
  SpirvType,
  /// vk::SpirvOpaqueType<Opcode, Operands...>.
  SpirvOpaqueType,
  /// vk::integral_constant<T, Value>.
  IntegralConstant,
  /// vk::Literal<T>.
  SpirvLiteral,
  /// vk::ext_type<Id>.
  ExtType,
  /// vk::ext_result_id<T>.
  ExtResultId,
  /// Types of the effects framework; their variables are ignored.
  Effect,
  /// Parts of a Direct3D ray-tracing pipeline; likewise ignored.
  Subobject,
  /// FeedbackTexture2D and its array, which Vulkan lacks.
  FeedbackTexture,
};

enum class ObjectDim : uint8_t { None, D1, D2, D3, Cube, Buffer, Subpass };

/// The template parameters of an object type.
enum class ObjectParams : uint8_t {
  None,
  /// <T = float4>, a scalar or a vector.
  Texel,
  /// <T = float4, int Samples = 0>.
  TexelAndSamples,
  /// <T>.
  Element,
  /// <T, uint Count>.
  ElementAndCount,
  /// <T, uint Alignment = 0>.
  ElementAndAlignment,
  /// <T, T Value>.
  TypeAndValue,
  /// <uint Id>.
  Id,
  /// <uint Flags, uint QueryFlags = 0>.
  RayFlags,
  /// <uint Opcode, typename... Operands>.
  Opcode,
  /// <uint Opcode, uint Size, uint Alignment, typename... Operands>.
  SizedOpcode,
};

/// A row of the table of objects.
struct ObjectRow {
  using enum ObjectKind;

  enum Flag : uint8_t {
    Arrayed = 1,
    Multisampled = 2,
    Writable = 4,
    RasterizerOrdered = 8,
    /// Declared in the `vk` namespace.
    InVk = 16,
  };

  llvm::StringLiteral Name;
  ObjectKind Kind;
  ObjectParams Params = ObjectParams::None;
  ObjectDim Dim = ObjectDim::None;
  unsigned Flags = 0;

  bool isArrayed() const { return (Flags & Arrayed) != 0; }
  bool isMultisampled() const { return (Flags & Multisampled) != 0; }
  bool isWritable() const { return (Flags & Writable) != 0; }
  bool isRasterizerOrdered() const { return (Flags & RasterizerOrdered) != 0; }
  bool isInVk() const { return (Flags & InVk) != 0; }

  bool isOneOf(std::same_as<ObjectKind> auto... Kinds) const {
    return (... || (Kind == Kinds));
  }

  /// Whether a global of this type takes a binding.
  bool isResource() const {
    return isImage() || isSampler() || isBuffer() ||
           Kind == AccelerationStructure;
  }
  /// Whether SPIR-V has it as an image, sampled or not.
  bool isImage() const {
    return isOneOf(Texture, TypedBuffer, SampledTexture, SubpassInput);
  }
  bool isSampler() const { return isOneOf(Sampler, ComparisonSampler); }
  /// Whether SPIR-V has it as a block in buffer memory.
  bool isBuffer() const {
    return isStructured() || Kind == ByteAddressBuffer || isConstantView();
  }
  bool isStructured() const {
    return isOneOf(StructuredBuffer, AppendBuffer, ConsumeBuffer);
  }
  /// Whether it stands for its element.
  bool isConstantView() const { return isOneOf(ConstantBuffer, TextureBuffer); }
  /// Whether a counter can go with it.
  bool hasCounter() const { return isWritable() && isStructured(); }
  bool isPatch() const { return isOneOf(InputPatch, OutputPatch); }
  bool isStream() const {
    return isOneOf(PointStream, LineStream, TriangleStream);
  }
  bool isNodeInput() const {
    return isOneOf(DispatchNodeInput, ThreadNodeInput, GroupNodeInput,
                   EmptyNodeInput);
  }
  bool isNodeOutput() const {
    return isOneOf(NodeOutput, NodeOutputArray, EmptyNodeOutput,
                   EmptyNodeOutputArray);
  }
  bool isNodeObject() const {
    return isNodeInput() || isNodeOutput() || Kind == NodeOutputRecords;
  }
  /// Whether it is a heap, or a step on the way to an element or a texel.
  bool hasUnnamedType() const {
    return isOneOf(ResourceHeap, SamplerHeap, HeapResource, HeapSampler,
                   TextureLevels, TextureLevel);
  }
  /// Whether a variable of this type means nothing to a shader.
  bool isIgnored() const { return isOneOf(Effect, Subobject); }
  /// Whether it has no state of its own, so that a method takes a copy of it.
  bool isPassedAsValue() const {
    return isResource() || isNodeObject() || Kind == BufferPointer;
  }

  /// None unless it is a resource.
  RegisterClass registerClass() const;
  /// The number of an image's coordinates without the array layer.
  unsigned spatialCoordinates() const;
  /// The number of an image's coordinates with the array layer.
  unsigned coordinates() const {
    return spatialCoordinates() + (isArrayed() ? 1 : 0);
  }
};

/// An object type taken apart. False if the type is not an object.
struct ObjectInfo {
  const ObjectRow *Row = nullptr;
  /// The first template argument if that is a type, as it was written: it
  /// keeps sugar such as majorness.
  clang::QualType Element;
  /// The first integer template argument: control points, samples, ray flags,
  /// alignment or opcode.
  uint64_t Count = 0;
  /// All template arguments, canonical, with defaults; a pack is one argument.
  llvm::ArrayRef<clang::TemplateArgument> Args;

  explicit operator bool() const { return Row != nullptr; }
  const ObjectRow *operator->() const { return Row; }
  bool is(ObjectKind Kind) const { return Row && Row->Kind == Kind; }
};

/// Takes `T` apart. Arrays of objects and dependent types are not objects.
ObjectInfo objectInfo(clang::QualType T);

/// The row of a record: a plain object, a specialization, or the pattern of an
/// object template. Null for any other record.
const ObjectRow *objectRow(const clang::CXXRecordDecl &Record);

bool isObjectType(clang::QualType T);
bool isResourceType(clang::QualType T);
/// Whether `T` is an ignored object, or an array of them.
bool isIgnoredType(clang::QualType T);

/// Whether `T` is a resource, or has one among its elements, fields or bases.
bool containsResource(clang::QualType T);

llvm::ArrayRef<ObjectRow> objectRows();

/// The row with this unqualified name, or null.
const ObjectRow *findObjectRow(llvm::StringRef Name, bool InVk);

/// Makes `Record` the declaration of `Row`.
void tagObject(clang::CXXRecordDecl &Record, const ObjectRow &Row);

} // namespace hlslspv
