/// Bounds the values of run-time expressions that have a literal type.
#pragma once

#include "hlslspv/AST/Types.h"

#include "clang/AST/Expr.h"

namespace hlslspv::sema {

/// The children of literal type, which make up the value of \p E.
inline auto getLiteralOperands(const clang::Expr &E) {
  auto AsExpr = [](const clang::Stmt *S) { return cast<clang::Expr>(S); };
  return llvm::make_filter_range(
      llvm::map_range(E.children(), AsExpr), [](const clang::Expr *Child) {
        return isLiteral(getShape(Child->getType()).Element);
      });
}

struct Interval {
  int64_t Min = 0;
  int64_t Max = 0;

  Interval with(Interval Other) const {
    return {std::min(Min, Other.Min), std::max(Max, Other.Max)};
  }
  /// The first of `int`, `uint` and `int64_t` that holds it.
  ScalarKind kind() const;
};

/// What it takes to compute an expression of literal integers in a concrete
/// type, and get the result that 64 signed bits give.
struct LiteralRanges {
  Interval Result;
  /// What the type must hold for the low bits of the result to be right: the
  /// operands of divisions and the like. Sums and products may wrap.
  Interval Operands;
  /// Whether it has only scalars of up to 32 bits, signed or not, and no call
  /// or long shift.
  bool IsPlain = true;
  /// Whether an arm of a `?:` is not constant.
  bool HasComputedArm = false;
};

LiteralRanges getLiteralRanges(const clang::Expr &E);

} // namespace hlslspv::sema
