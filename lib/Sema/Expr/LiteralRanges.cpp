/// Interval arithmetic on the operators and intrinsics that keep literal types.
#include "LiteralRanges.h"

#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"

#include "llvm/Support/CheckedArithmetic.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

constexpr Interval Unbounded{INT64_MIN, INT64_MAX};

/// For an operation whose extremes are at its operands' ends.
Interval atCorners(Interval A, Interval B,
                   std::optional<int64_t> (*Apply)(int64_t, int64_t)) {
  Interval Result{INT64_MAX, INT64_MIN};
  for (int64_t X : {A.Min, A.Max})
    for (int64_t Y : {B.Min, B.Max}) {
      std::optional<int64_t> Corner = Apply(X, Y);
      if (!Corner)
        return Unbounded;
      Result = Result.with({*Corner, *Corner});
    }
  return Result;
}

Interval add(Interval A, Interval B) {
  return atCorners(A, B, llvm::checkedAdd<int64_t>);
}
Interval subtract(Interval A, Interval B) {
  return atCorners(A, B, llvm::checkedSub<int64_t>);
}
Interval multiply(Interval A, Interval B) {
  return atCorners(A, B, llvm::checkedMul<int64_t>);
}
Interval negate(Interval A) { return subtract({}, A); }

Interval combineBits(BinaryOperatorKind Op, Interval A, Interval B) {
  if (Op == BO_And && (A.Min >= 0 || B.Min >= 0))
    return {0, A.Min >= 0 ? A.Max : B.Max};
  Interval Both = A.with(B).with({});
  auto Fill = [](int64_t Bits) {
    return static_cast<int64_t>(llvm::NextPowerOf2(Bits) - 1);
  };
  if (Both.Min == 0)
    return {0, Fill(Both.Max)};
  int64_t Mask = Fill(Both.Max | ~Both.Min);
  return {~Mask, Mask};
}

class RangeFinder {
public:
  LiteralRanges Found;

  Interval visit(const Expr &E) {
    Found.IsPlain &= getShape(E.getType()).isScalar();
    if (std::optional<ConstantValue> Value = evaluateConstant(E)) {
      Interval Range{INT64_MAX, INT64_MIN};
      for (ConstantScalar Component : *Value)
        Range = Range.with({Component.asInteger(), Component.asInteger()});
      Found.IsPlain &= Range.kind() != ScalarKind::Int64;
      return Range;
    }
    SmallVector<Interval, 3> X;
    for (const Expr *Operand : getLiteralOperands(E))
      X.push_back(visit(*Operand));
    if (const auto *Unary = dyn_cast<UnaryOperator>(&E);
        Unary && Unary->getOpcode() != UO_Plus)
      return subtract(
          Unary->getOpcode() == UO_Not ? Interval{-1, -1} : Interval{}, X[0]);
    if (const auto *Binary = dyn_cast<BinaryOperator>(&E);
        Binary && !Binary->isCommaOp())
      return visitBinary(Binary->getOpcode(), X[0], X[1]);
    if (const auto *Call = dyn_cast<CallExpr>(&E))
      return visitCall(*Call, X);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(&E))
      Found.HasComputedArm |= !evaluateConstant(*Choice->getTrueExpr()) ||
                              !evaluateConstant(*Choice->getFalseExpr());
    return unite(X);
  }

private:
  static Interval unite(ArrayRef<Interval> All) {
    Interval Union{INT64_MAX, INT64_MIN};
    for (Interval Next : All)
      Union = Union.with(Next);
    return Union;
  }

  Interval need(Interval Operand) {
    Found.Operands = Found.Operands.with(Operand);
    return Operand;
  }

  Interval visitShift(BinaryOperatorKind Op, Interval A, Interval Count) {
    // Narrower types would take the count modulo 32.
    if (Count.Min < 0 || Count.Max > 31) {
      need(Unbounded);
      Found.IsPlain = false;
    }
    if (Count.Min < 0 || Count.Max > 62)
      return Unbounded;
    if (Op == BO_Shl)
      return multiply(A, {int64_t{1} << Count.Min, int64_t{1} << Count.Max});
    return atCorners(need(A), Count, [](int64_t X, int64_t N) {
      return std::optional(X >> N);
    });
  }

  Interval visitBinary(BinaryOperatorKind Op, Interval A, Interval B) {
    switch (Op) {
    case BO_Add:
      return add(A, B);
    case BO_Sub:
      return subtract(A, B);
    case BO_Mul:
      return multiply(A, B);
    case BO_Shl:
    case BO_Shr:
      return visitShift(Op, A, B);
    case BO_Div:
    case BO_Rem:
      need(A.with(B));
      return A.with(Op == BO_Div && B.Min < 0 ? negate(A) : A).with({});
    default:
      return combineBits(Op, A, B);
    }
  }

  Interval visitCall(const CallExpr &Call, ArrayRef<Interval> X) {
    Found.IsPlain = false;
    switch (builtinRow(*Call.getDirectCallee())->math()) {
    case MathFunction::Select:
      return unite(X);
    case MathFunction::Abs:
      return {0, need(X[0]).with(negate(X[0])).Max};
    case MathFunction::Mad:
      return add(multiply(X[0], X[1]), X[2]);
    case MathFunction::InnerProduct:
      return multiply(multiply(X[0], X[1]),
                      {1, getShape(Call.getArg(0)->getType()).Columns});
    default:
      // The others pick one of their operands, or else, as the waves' sums and
      // `reversebits` do, work in whatever width those have.
      return need(unite(X));
    }
  }
};

} // namespace

ScalarKind Interval::kind() const {
  if (llvm::isInt<32>(Min) && llvm::isInt<32>(Max))
    return ScalarKind::Int;
  return Min >= 0 && llvm::isUInt<32>(Max) ? ScalarKind::UInt
                                           : ScalarKind::Int64;
}

LiteralRanges getLiteralRanges(const Expr &E) {
  RangeFinder Finder;
  Finder.Found.Result = Finder.visit(E);
  return Finder.Found;
}

} // namespace hlslspv::sema
