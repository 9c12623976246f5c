/// Evaluates constant expressions by HLSL's rules.
///
/// Constant are: literals, enumerators, `sizeof`, const variables with constant
/// initializers (but not uniforms or specialization constants), and operators,
/// casts, lists, swizzles, members, subscripts and a few intrinsics on those.
/// Literal integers compute in 64 signed bits and literal floats as doubles,
/// also in the intrinsics that work on each component.
/// Nothing is diagnosed, and a failure stops at the first operand that is not
/// constant. Never use Clang's own evaluator on our trees.
#pragma once

#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/ScalarArithmetic.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class Expr;
} // namespace clang

namespace hlslspv {

constexpr NumberType getNumberType(ScalarKind Kind) {
  if (Kind == ScalarKind::Bool)
    return {NumberType::Bool, 1};
  if (isFloat(Kind))
    return {NumberType::Float, getBitWidth(Kind)};
  return {isSignedInteger(Kind) ? NumberType::Signed : NumberType::Unsigned,
          getBitWidth(Kind)};
}

/// A scalar's kind and bits.
class ConstantScalar {
public:
  /// Both convert as a cast does: wrapping, rounding to nearest, truncating.
  static ConstantScalar fromInteger(ScalarKind Kind, int64_t Value);
  static ConstantScalar fromFloat(ScalarKind Kind, double Value);
  /// The inverse of bits().
  static ConstantScalar fromBits(ScalarKind Kind, uint64_t Bits) {
    return {Kind, Bits};
  }

  ScalarKind kind() const { return Kind; }
  /// For integers and bool: the value, extended as its signedness says.
  int64_t asInteger() const;
  /// For floats.
  double asFloat() const;
  bool isTrue() const { return convertTo(ScalarKind::Bool).Bits != 0; }
  /// The bit pattern in getBitWidth(kind()) bits, zero-extended.
  uint64_t bits() const { return Bits; }

  ConstantScalar convertTo(ScalarKind Target) const;

private:
  ConstantScalar(ScalarKind Kind, uint64_t Bits) : Bits(Bits), Kind(Kind) {}

  uint64_t Bits;
  ScalarKind Kind;
};

/// A value's scalars in flattened order; matrices go row by row.
using ConstantValue = llvm::SmallVector<ConstantScalar, 4>;

/// The value of a constant expression of numeric, array or struct type.
std::optional<ConstantValue> evaluateConstant(const clang::Expr &E);

/// The value of a constant expression that has one scalar.
std::optional<ConstantScalar> evaluateScalar(const clang::Expr &E);

/// As evaluateScalar, for integer, bool and enum types only.
std::optional<int64_t> evaluateInteger(const clang::Expr &E);

} // namespace hlslspv
