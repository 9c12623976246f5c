/// HLSL's scalar, vector and matrix types on Clang's type nodes.
#pragma once

#include "clang/AST/Type.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <string>

namespace clang {
class ASTContext;
class FieldDecl;
class RecordDecl;
} // namespace clang

namespace hlslspv {

/// Each kind has its own canonical Clang type and a fixed width.
/// -enable-16bit-types changes which kind a name stands for, never a kind's
/// width: `half` then names Float16, and the minimum-precision names stand for
/// the Native kinds, which have 16 bits and are still types of their own.
/// Integers and floats are each declared in the order of their ranks.
enum class ScalarKind : uint8_t {
  Bool,
  LiteralInt, ///< An integer literal without a suffix, before HLSL 202x.
  Min12Int,
  Min16Int,
  Min16UInt,
  NativeMin12Int,
  NativeMin16Int,
  NativeMin16UInt,
  Int16,
  UInt16,
  Int,
  UInt,
  Int64,
  UInt64,
  PackedInt8,   ///< int8_t4_packed: a uint under another name.
  PackedUInt8,  ///< uint8_t4_packed.
  LiteralFloat, ///< A float literal without a suffix, before HLSL 202x.
  Min10Float,
  Min16Float,
  NativeMin10Float,
  NativeMin16Float,
  Float16, ///< A true 16-bit float.
  Half,    ///< `half` without -enable-16bit-types: 32 bits, full precision.
  Float,
  Double,
};

constexpr bool isFloat(ScalarKind K) { return K >= ScalarKind::LiteralFloat; }
/// False for bool.
constexpr bool isInteger(ScalarKind K) {
  return K != ScalarKind::Bool && !isFloat(K);
}
constexpr bool isSignedInteger(ScalarKind K) {
  using enum ScalarKind;
  return K == LiteralInt || K == Min12Int || K == Min16Int ||
         K == NativeMin12Int || K == NativeMin16Int || K == Int16 || K == Int ||
         K == Int64;
}
constexpr bool isUnsignedInteger(ScalarKind K) {
  return isInteger(K) && !isSignedInteger(K);
}
constexpr bool isLiteral(ScalarKind K) {
  return K == ScalarKind::LiteralInt || K == ScalarKind::LiteralFloat;
}
/// Stored in 32 bits and computed with RelaxedPrecision.
constexpr bool isMinPrecision(ScalarKind K) {
  using enum ScalarKind;
  return K == Min12Int || K == Min16Int || K == Min16UInt || K == Min10Float ||
         K == Min16Float;
}
/// What a minimum-precision name stands for under -enable-16bit-types.
constexpr bool isNativeMinPrecision(ScalarKind K) {
  using enum ScalarKind;
  return K == NativeMin12Int || K == NativeMin16Int || K == NativeMin16UInt ||
         K == NativeMin10Float || K == NativeMin16Float;
}
constexpr bool isAnyMinPrecision(ScalarKind K) {
  return isMinPrecision(K) || isNativeMinPrecision(K);
}
/// The width in memory and in SPIR-V; 32 for bool, 64 for literals.
constexpr unsigned getBitWidth(ScalarKind K) {
  if (K == ScalarKind::Int16 || K == ScalarKind::UInt16 ||
      K == ScalarKind::Float16 || isNativeMinPrecision(K))
    return 16;
  if (K == ScalarKind::Int64 || K == ScalarKind::UInt64 ||
      K == ScalarKind::Double || isLiteral(K))
    return 64;
  return 32;
}
/// What a literal kind becomes where nothing else decides: int or float.
constexpr ScalarKind getConcreteKind(ScalarKind K) {
  if (!isLiteral(K))
    return K;
  return isFloat(K) ? ScalarKind::Float : ScalarKind::Int;
}

/// A numeric type as the source has it: float1 is a vector and float1x4 a
/// matrix. A scalar is 1 by 1, and a vector is one row. The alignment makes a
/// copy one move.
struct alignas(uint64_t) Shape {
  enum FormKind : uint8_t { None, Scalar, Vector, Matrix };

  FormKind Form = None;
  ScalarKind Element = ScalarKind::Bool;
  uint16_t Rows = 0;
  uint16_t Columns = 0;

  static constexpr Shape scalar(ScalarKind K) { return {Scalar, K, 1, 1}; }
  static constexpr Shape vector(ScalarKind K, unsigned Size) {
    return {Vector, K, 1, static_cast<uint16_t>(Size)};
  }
  static constexpr Shape matrix(ScalarKind K, unsigned Rows, unsigned Columns) {
    return {Matrix, K, static_cast<uint16_t>(Rows),
            static_cast<uint16_t>(Columns)};
  }

  /// Whether the type is numeric at all.
  constexpr explicit operator bool() const { return Form != None; }
  constexpr bool isScalar() const { return Form == Scalar; }
  constexpr bool isVector() const { return Form == Vector; }
  constexpr bool isMatrix() const { return Form == Matrix; }
  constexpr unsigned size() const { return unsigned{Rows} * Columns; }
  constexpr Shape withElement(ScalarKind K) const {
    return {Form, K, Rows, Columns};
  }
  constexpr bool operator==(const Shape &) const = default;
};

/// An enum is a scalar of its underlying kind. Arrays, structs, objects, void
/// and dependent types have no shape.
Shape getShape(clang::QualType T);

clang::QualType getScalarType(const clang::ASTContext &AST, ScalarKind K);
clang::QualType getType(const clang::ASTContext &AST, Shape S);
inline clang::QualType getVectorType(const clang::ASTContext &AST, ScalarKind K,
                                     unsigned Size) {
  return getType(AST, Shape::vector(K, Size));
}
inline clang::QualType getMatrixType(const clang::ASTContext &AST, ScalarKind K,
                                     unsigned Rows, unsigned Columns) {
  return getType(AST, Shape::matrix(K, Rows, Columns));
}

/// What a built-in numeric type name (`float`, `dword`, `uint16_t2`,
/// `min16float3x4`) stands for.
struct BuiltinTypeName {
  Shape Type;
  /// `int16_t`, `uint16_t` and `float16_t` exist only under
  /// -enable-16bit-types; the caller reports their use without it.
  bool Needs16BitTypes = false;
};
std::optional<BuiltinTypeName> parseBuiltinTypeName(llvm::StringRef Name,
                                                    bool Enable16BitTypes);

/// Majorness and snorm/unorm are sugar on a numeric type, so they survive
/// typedefs and leave the canonical type alone. The getters look through
/// arrays, and the outermost sugar wins.
enum class Majorness : uint8_t { Unspecified, Row, Column };
enum class Normalization : uint8_t { None, SNorm, UNorm };

clang::QualType withMajorness(clang::ASTContext &AST, clang::QualType T,
                              Majorness M);
clang::QualType withNormalization(clang::ASTContext &AST, clang::QualType T,
                                  Normalization N);
Majorness getMajorness(clang::QualType T);
Normalization getNormalization(clang::QualType T);

/// The definition of a user's struct, class or interface; null for built-in
/// objects and all other types.
const clang::CXXRecordDecl *getStruct(clang::QualType T);

/// A base, or a field that holds a value.
struct StructPart {
  clang::QualType Type;
  /// Null for a base.
  const clang::FieldDecl *Field;
};

/// The parts in flattened order: bases, then fields but for unnamed bit-fields.
llvm::SmallVector<StructPart, 16> getParts(const clang::CXXRecordDecl &Struct);

/// The number of leaves (scalars and objects) that \p T flattens to: bases
/// first, then fields. Unnamed bit-fields and unsized arrays count for nothing.
/// Saturates rather than overflows.
uint64_t getFlattenedCount(clang::QualType T);

/// Calls \p Visit with each leaf's type and how many times it repeats in a row,
/// in flattened order, until it returns false. Returns false if stopped.
bool forEachLeafRun(
    const clang::ASTContext &AST, clang::QualType T,
    llvm::function_ref<bool(clang::QualType Leaf, uint64_t Count)> Visit);

/// Whether \p T is numeric, or an array or struct with only numeric leaves.
bool hasOnlyNumericLeaves(clang::QualType T);

/// `sizeof`: scalars aligned to their own size, as in a structured buffer.
/// Nothing for objects, literals and incomplete types.
std::optional<uint64_t> getSizeOf(clang::QualType T);

/// Whether \p T is the type of a string literal or of a `string` variable.
bool isStringType(clang::QualType T);
/// The type that `string` names.
clang::QualType getStringType(const clang::ASTContext &AST);

/// `float`, `min16uint`, `literal int`.
llvm::StringRef getScalarName(ScalarKind K);

/// \p T in HLSL's words, without typedefs: `const float3[2]`, `N::Box<uint>`.
std::string getTypeName(clang::QualType T);

/// A template argument in HLSL's words.
std::string getTemplateArgumentName(const clang::TemplateArgument &Argument);

/// Makes the context's diagnostics print types and declarations in HLSL's
/// words. Call it after creating Clang's Sema, which installs its own printer.
void installTypePrinter(clang::ASTContext &AST);

/// Whether \p T is an array of length zero, which only a shader's own
/// variables and parameters can be.
bool isEmptyArray(clang::QualType T);

} // namespace hlslspv
