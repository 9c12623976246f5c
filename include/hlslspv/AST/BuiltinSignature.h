/// The signatures of Builtins.def, as the C++ compiler has parsed them. The
/// head of that file explains the notation.
#pragma once

#include "hlslspv/AST/Types.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace hlslspv {

struct ObjectRow;

enum class Passing : uint8_t { In, Out, InOut, Reference, Input };

/// What an operand is for, where its position differs between the rows that
/// share a rule or a lowering. A parameter has it by its name, as
/// lib/AST/SignatureParser.h lists.
enum class OperandRole : uint8_t {
  None,
  Address,
  Alignment,
  Bias,
  Compare,
  Destination,
  /// The first of a gather's four offsets.
  FirstOffset,
  GradientX,
  GradientY,
  Lanes,
  Location,
  Lod,
  MinLod,
  Offset,
  /// What an atomic operation found at its destination.
  Original,
  Primitives,
  Ray,
  Sample,
  Sampler,
  Semantics,
  Status,
  Value,
};

/// What a type is made of.
enum class TypeBase : uint8_t {
  Void,
  Scalar,        ///< float, uint3, bool#, intC
  Common,        ///< T, V, S, T3
  AtomicInteger, ///< I
  Whole,         ///< X
  Element,       ///< E
  ElementScalar, ///< E4
  Sizes,         ///< size
  Variadic,      ///< ...
  // Any argument of a class of types.
  AnySampler,
  AnyString,
  AnyStruct,
  AnyUAV,
  AnyTexture,
  // One built-in record.
  SamplerState,
  SamplerComparisonState,
  AccelerationStructure,
  RayDesc,
  TextureLevel,
};

/// Where a numeric type has its shape from.
enum class TypeExtent : uint8_t {
  Fixed,        ///< float, T3, float3x4
  Common,       ///< T, uint#
  CommonVector, ///< V
  Coordinates,  ///< floatC
  Spatial,      ///< floatD
  WithLevel,    ///< intL
  Offset,       ///< intO
};

/// A parameter or a result.
struct TypePattern {
  TypeBase Base = TypeBase::Void;
  TypeExtent Extent = TypeExtent::Fixed;
  /// Of TypeBase::Scalar, without -enable-16bit-types and with it.
  ScalarKind Kind = ScalarKind::Bool;
  ScalarKind NativeKind = ScalarKind::Bool;
  /// Of TypeExtent::Fixed. Only a matrix has rows.
  uint8_t Rows = 0;
  uint8_t Columns = 1;
  Passing Mode = Passing::In;
  bool IsOptional = false;
  OperandRole Use = OperandRole::None;
  /// In the list of names. An index, unlike a pointer, needs no relocation.
  uint8_t NameIndex = 0;

  bool hasCommonKind() const { return Base == TypeBase::Common; }
  bool hasCommonShape() const {
    return Extent == TypeExtent::Common || Extent == TypeExtent::CommonVector;
  }
  bool isReference() const {
    return Mode == Passing::Reference || Mode == Passing::Input;
  }

  /// The shape on \p Object, which is null for a function.
  /// Requires: !hasCommonShape().
  Shape shape(ScalarKind Element, const ObjectRow *Object) const;
  /// The parameter's name; empty if it has none.
  llvm::StringRef name() const;
};

/// How the notation writes a base that is one word: "struct", "RayDesc".
llvm::StringRef spelling(TypeBase Base);

/// A signature that the notation cannot express, and that code matches.
enum class SignatureRule : uint8_t {
  None,
  Product,
  Transpose,
  Determinant,
  HeapElement,
  PointerCast,
  PointerUpcast,
  ThreadRecords,
  GroupRecords,
  NodeOutput,
};

struct BuiltinSignature {
  static constexpr unsigned MaxParameters = 8;

  /// With a rule, the other members are empty.
  SignatureRule Rule = SignatureRule::None;
  /// Whether `X` occurs.
  bool HasWholeType = false;
  uint8_t Count = 0;
  TypePattern Result;
  std::array<TypePattern, MaxParameters> Written;

  llvm::ArrayRef<TypePattern> written() const {
    return {Written.data(), Count};
  }
  bool isVariadic() const {
    return Count != 0 && Written[Count - 1].Base == TypeBase::Variadic;
  }

  /// The parameters as \p Object has them, which is null for a function. `...`
  /// is repeated until there are \p Arguments.
  llvm::SmallVector<TypePattern, MaxParameters>
  parameters(const ObjectRow *Object, size_t Arguments) const;

  /// The position among those of the one that has \p Wanted, if any has.
  std::optional<unsigned> find(OperandRole Wanted,
                               const ObjectRow *Object) const;
};

} // namespace hlslspv
