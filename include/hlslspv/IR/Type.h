/// The IR's types.
///
/// Types are SPIR-V's, and belong to a Module, which makes them. All but
/// structs are interned, so that equal types are equal pointers; structs are
/// nominal. Types are logical (no offsets or strides, bool anywhere) until
/// repacking.
///
/// floatRxC is a matrix of R vectors of C floats. 1xN and Nx1 matrices are
/// vectors, 1x1 matrices and 1-vectors are scalars, and integer and bool
/// matrices are arrays of vectors.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Casting.h"
#include <cstdint>
#include <optional>
#include <spirv/unified1/spirv.hpp11>
#include <vector>

namespace hlslspv::ir {

using llvm::cast;
using llvm::dyn_cast;
using llvm::isa;

class Value;
struct StageAttributes;

/// A SPIR-V decoration. The operands are `Literal`s, `String`s or constants,
/// which selects among OpDecorate, OpDecorateString and OpDecorateId.
struct Decoration {
  spv::Decoration Kind;
  llvm::ArrayRef<Value *> Operands = {}; ///< Owned by the module.

  uint32_t literal(unsigned Index = 0) const;
};

const Decoration *findDecoration(llvm::ArrayRef<Decoration> List,
                                 spv::Decoration Kind);

/// How data is placed in memory that the host sees.
enum class LayoutRule : uint8_t {
  None, ///< Not visible to the host.
  Std140,
  Std430,
  RelaxedStd140,
  RelaxedStd430,
  D3DConstant,
  D3DStructured,
  Scalar,
};

enum class TypeKind : uint8_t {
  Void,
  Bool,
  Int,
  Float,
  Vector,
  Matrix,
  Array,
  RuntimeArray,
  Struct,
  Pointer,
  Image,
  Sampler,
  SampledImage,
  AccelerationStructure,
  RayQuery,
  Buffer,
  Opaque,
};

class Type {
public:
  Type(const Type &) = delete;
  Type &operator=(const Type &) = delete;

  TypeKind kind() const { return Kind; }
  bool isVoid() const { return Kind == TypeKind::Void; }
  bool isBool() const { return Kind == TypeKind::Bool; }
  bool isInt() const { return Kind == TypeKind::Int; }
  bool isFloat() const { return Kind == TypeKind::Float; }
  bool isScalar() const { return isBool() || isInt() || isFloat(); }
  bool isVector() const { return Kind == TypeKind::Vector; }
  bool isMatrix() const { return Kind == TypeKind::Matrix; }
  /// Of a fixed length.
  bool isArray() const { return Kind == TypeKind::Array; }
  bool isRuntimeArray() const { return Kind == TypeKind::RuntimeArray; }
  bool isAnyArray() const { return isArray() || isRuntimeArray(); }
  bool isStruct() const { return Kind == TypeKind::Struct; }
  bool isPointer() const { return Kind == TypeKind::Pointer; }
  /// Whether this is a buffer's device address.
  bool isPhysicalPointer() const;
  bool isComposite() const {
    return Kind >= TypeKind::Vector && Kind <= TypeKind::Struct;
  }
  /// An image, sampler, sampled image, acceleration structure or buffer.
  bool isHandle() const {
    return Kind >= TypeKind::Image && Kind <= TypeKind::Buffer &&
           Kind != TypeKind::RayQuery;
  }

  /// The bits of an integer or float.
  unsigned width() const { return Width; }
  /// Whether this is a signed integer.
  bool isSigned() const { return Signed; }

  /// The element of a vector or array, the vector of a matrix, the pointee of a
  /// pointer, the image of a sampled image; otherwise null.
  const Type *element() const { return Element; }
  /// The type of part \p Index of a composite, structs included.
  const Type *element(unsigned Index) const;
  /// The number of parts of a composite; 0 for a runtime array, 1 for the rest.
  unsigned count() const { return Count; }
  /// What is left without vectors, matrices and arrays.
  const Type *scalar() const;
  /// What is left without arrays.
  const Type *withoutArrays() const;
  /// Whether this is a handle or a composite with one inside.
  bool containsHandle() const;
  bool containsRayQuery() const;

protected:
  friend class Module;
  explicit Type(TypeKind Kind, const Type *Element = nullptr,
                unsigned Count = 1)
      : Kind(Kind), Count(Count), Element(Element) {}

  TypeKind Kind;
  uint8_t Width = 0;
  bool Signed = false;
  unsigned Count;
  const Type *Element;
};

/// An array of fixed or run-time length.
class ArrayType : public Type {
public:
  /// The ArrayStride decoration; 0 in a logical type.
  unsigned stride() const { return Stride; }
  /// Whether this run-time array holds a work graph's records. Such a type is
  /// nominal, and only such a one has decorations.
  bool isNodePayload() const { return IsNodePayload; }
  static bool classof(const Type *T) { return T->isAnyArray(); }

  llvm::ArrayRef<Decoration> Decorations; ///< See `Module::addDecoration`.

private:
  friend class Module;
  ArrayType(TypeKind Kind, const Type *Element, unsigned Count, unsigned Stride)
      : Type(Kind, Element, Count), Stride(Stride) {}
  unsigned Stride;
  bool IsNodePayload = false;
};

/// The HLSL matrix that a member is, or is an array of.
struct MatrixShape {
  uint8_t Rows = 0; ///< 0 if it is no matrix.
  uint8_t Columns = 0;
  bool RowMajor = false; ///< In HLSL's sense, with defaults applied.

  explicit operator bool() const { return Rows != 0; }
  bool operator==(const MatrixShape &) const = default;
};

/// One of the bit-fields that share a member.
struct BitField {
  llvm::StringRef Name;
  llvm::StringRef TypeName;
  uint8_t BitOffset = 0;
  uint8_t Width = 0;
  bool IsSigned = false;
};

/// Strings and arrays in a member are owned by the module (`Module::save`).
struct StructMember {
  llvm::StringRef Name = {};
  const Type *Ty = nullptr;

  // What the source says.
  Location Loc = {};
  llvm::StringRef TypeName = {}; ///< In HLSL, without array dimensions.
  MatrixShape Matrix = {};
  std::optional<uint32_t> ExplicitOffset = {}; ///< In bytes.
  bool IsRegisterOffset = false; ///< The offset is from `register(c#)`.
  bool IsBase = false;
  /// Whether a layout may take it out of its order, as `vk::compact` allows.
  bool IsReorderable = false;
  bool IsEnum = false; ///< Or an array of them.
  /// Whether bit-fields of both signed and unsigned types share it.
  bool HasMixedBitFields = false;
  bool RelaxedPrecision = false;
  bool Precise = false;
  llvm::ArrayRef<BitField> BitFields = {};
  const StageAttributes *Stage = nullptr;

  /// With the name and RelaxedPrecision, all that the writer reads: Offset,
  /// MatrixStride, RowMajor, NonWritable, BuiltIn...
  llvm::ArrayRef<Decoration> Decorations = {};
};

class StructType : public Type {
public:
  llvm::StringRef name() const { return Name; }
  llvm::ArrayRef<StructMember> members() const { return Members; }
  const StructMember &member(unsigned Index) const { return members()[Index]; }
  StructMember &member(unsigned Index) {
    assert(Index < Members.size() && "no such member");
    return Members[Index];
  }
  /// Members may come after the struct is made, so that it can point to itself.
  void addMember(const StructMember &Member) {
    Members.push_back(Member);
    ++Count;
  }
  static bool classof(const Type *T) { return T->isStruct(); }

  Location Loc;
  std::vector<Decoration> Decorations; ///< Block, BufferBlock...

private:
  friend class Module;
  explicit StructType(llvm::StringRef Name)
      : Type(TypeKind::Struct, nullptr, 0), Name(Name) {}
  llvm::StringRef Name;
  std::vector<StructMember> Members;
};

/// Only PhysicalStorageBuffer pointers may be stored or be part of a composite;
/// the writer declares them forward where they form a cycle. Pointers that
/// differ only in layout rule or alignment are one type in SPIR-V.
class PointerType : public Type {
public:
  const Type *pointee() const { return Element; }
  spv::StorageClass storageClass() const { return Class; }
  LayoutRule layout() const { return Rule; }
  /// What the source promises of a physical pointer; 0 if nothing.
  unsigned alignment() const { return Alignment; }
  static bool classof(const Type *T) { return T->isPointer(); }

private:
  friend class Module;
  PointerType(const Type *Pointee, spv::StorageClass Class, LayoutRule Rule,
              unsigned Alignment)
      : Type(TypeKind::Pointer, Pointee), Class(Class), Rule(Rule),
        Alignment(Alignment) {}
  spv::StorageClass Class;
  LayoutRule Rule;
  unsigned Alignment;
};

/// The operands of OpTypeImage.
struct ImageInfo {
  const Type *SampledType = nullptr;
  spv::Dim Dim = spv::Dim::Dim2D;
  uint8_t Depth = 2; ///< 0 no, 1 yes, 2 unknown.
  bool Arrayed = false;
  bool Multisampled = false;
  uint8_t Sampled = 1; ///< 1 with a sampler, 2 storage or subpass input.
  spv::ImageFormat Format = spv::ImageFormat::Unknown;
};

class ImageType : public Type {
public:
  const ImageInfo &info() const { return Info; }
  static bool classof(const Type *T) { return T->kind() == TypeKind::Image; }

private:
  friend class Module;
  explicit ImageType(const ImageInfo &Info)
      : Type(TypeKind::Image), Info(Info) {}
  ImageInfo Info;
};

enum class BufferKind : uint8_t {
  CBuffer,
  Globals,
  ConstantBuffer,
  TBuffer,
  TextureBuffer,
  Structured,
  RWStructured,
  RasterizerOrderedStructured,
  Append,
  Consume,
  ByteAddress,
  RWByteAddress,
  RasterizerOrderedByteAddress,
  PushConstant,
  ShaderRecordKHR,
  ShaderRecordNV,
};

/// The handle of a buffer, which OpBufferData turns into a pointer. The content
/// of a structured or byte-address buffer has one member, a runtime array.
/// Buffer types are gone before the writer runs.
class BufferType : public Type {
public:
  BufferKind bufferKind() const { return Buffer; }
  LayoutRule layout() const { return Rule; }
  const StructType *content() const { return Content; }
  /// The class of the pointers that OpBufferData and OpBufferCounter give:
  /// Uniform, StorageBuffer, PushConstant or ShaderRecordBufferKHR.
  spv::StorageClass storageClass() const;
  bool isWritable() const;
  static bool classof(const Type *T) { return T->kind() == TypeKind::Buffer; }

private:
  friend class Module;
  BufferType(BufferKind Buffer, LayoutRule Rule, const StructType *Content)
      : Type(TypeKind::Buffer), Buffer(Buffer), Rule(Rule), Content(Content) {}
  BufferKind Buffer;
  LayoutRule Rule;
  const StructType *Content;
};

/// A type written in inline SPIR-V, whose parts the IR does not know.
class OpaqueType : public Type {
public:
  spv::Op opcode() const { return Opcode; }
  /// `Literal`s, constants and `TypeOperand`s.
  llvm::ArrayRef<Value *> operands() const { return Operands; }
  /// In bytes; 0 if the type cannot be in a buffer.
  unsigned size() const { return Size; }
  unsigned alignment() const { return Alignment; }
  static bool classof(const Type *T) { return T->kind() == TypeKind::Opaque; }

private:
  friend class Module;
  OpaqueType(spv::Op Opcode, llvm::ArrayRef<Value *> Operands, unsigned Size,
             unsigned Alignment)
      : Type(TypeKind::Opaque), Opcode(Opcode), Operands(Operands), Size(Size),
        Alignment(Alignment) {}
  spv::Op Opcode;
  llvm::ArrayRef<Value *> Operands;
  unsigned Size;
  unsigned Alignment;
};

inline const Type *Type::element(unsigned Index) const {
  return isStruct() ? cast<StructType>(this)->member(Index).Ty : Element;
}

} // namespace hlslspv::ir
