/// Evaluates constant expressions by HLSL's rules.
///
/// Constant are: literals, enumerators, `sizeof`, const variables with constant
/// initializers (but not uniforms or specialization constants), and operators,
/// casts, lists, swizzles, members, subscripts and a few intrinsics on those.
/// Literal integers compute in 64 signed bits and literal floats as doubles.
/// Nothing is diagnosed, and a failure stops at the first operand that is not
/// constant. Never use Clang's own evaluator on our trees.
#pragma once

#include "hlslspv/AST/Types.h"
#include "llvm/ADT/SmallVector.h"
#include <bit>

namespace clang {
class Expr;
} // namespace clang

namespace hlslspv {

/// A scalar whose value is exactly representable in its kind.
class ConstantScalar {
public:
  /// Both convert as a cast does: wrapping, rounding to nearest, truncating.
  static ConstantScalar fromInteger(ScalarKind Kind, int64_t Value);
  static ConstantScalar fromFloat(ScalarKind Kind, double Value);

  ScalarKind kind() const { return Kind; }
  /// For integers and bool: the value, extended as its signedness says.
  int64_t asInteger() const { return static_cast<int64_t>(Storage); }
  /// For floats.
  double asFloat() const { return std::bit_cast<double>(Storage); }
  bool isTrue() const { return isFloat(Kind) ? asFloat() != 0 : Storage != 0; }
  /// The bit pattern in getBitWidth(kind()) bits, zero-extended.
  uint64_t bits() const;

  ConstantScalar convertTo(ScalarKind Target) const;

private:
  ConstantScalar(ScalarKind Kind, uint64_t Storage)
      : Storage(Storage), Kind(Kind) {}

  uint64_t Storage;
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
