/// Gives concrete types to run-time values made only of literals.
///
/// `c ? 1 : 2` has a literal type but is not a constant, so it cannot be folded
/// in 64 bits like `1 + 2`. It takes its type from where it is used.
#include "ExprSupport.h"

#include "hlslspv/AST/Evaluator.h"

using namespace clang;

namespace hlslspv::sema {

static bool isConstant(const Expr &E) {
  return isa<IntegerLiteral, FloatingLiteral>(E) || evaluateConstant(E);
}

/// Whether \p Child is an operand of literal type that makes up its parent's
/// value.
static bool isLiteralOperand(const Stmt *Child) {
  Shape S = getShape(cast<Expr>(Child)->getType());
  return S && isLiteral(S.Element);
}

namespace {
struct ValueRange {
  int64_t Min = 0;
  int64_t Max = 0;
  bool IsComputed = false;

  void include(const Expr &E) {
    if (std::optional<ConstantValue> Value = evaluateConstant(E)) {
      for (ConstantScalar Component : *Value) {
        Min = std::min(Min, Component.asInteger());
        Max = std::max(Max, Component.asInteger());
      }
      return;
    }
    IsComputed |= isa<BinaryOperator>(E);
    for (const Stmt *Child : E.children())
      if (isLiteralOperand(Child))
        include(*cast<Expr>(Child));
  }
};
} // namespace

/// Stands for values that may be negative or need more than 32 bits.
static constexpr uint64_t Unbounded = uint64_t{1} << 32;

static uint64_t boundResult(BinaryOperatorKind Op, uint64_t A, uint64_t B) {
  switch (Op) {
  case BO_Add:
    return A + B;
  case BO_Mul:
    return llvm::SaturatingMultiply(A, B);
  case BO_Shl:
    return B < 32 ? A << B : Unbounded;
  case BO_Or:
  case BO_Xor:
    return llvm::NextPowerOf2(A | B) - 1;
  case BO_Sub:
    return Unbounded;
  default:
    return A;
  }
}

/// An upper bound on \p E and on every step of computing it.
static uint64_t bound(const Expr &E) {
  uint64_t Most = 0;
  if (std::optional<ConstantValue> Value = evaluateConstant(E)) {
    for (ConstantScalar Component : *Value)
      Most = std::max(Most, Component.bits());
    return std::min(Most, Unbounded);
  }
  if (isa<UnaryOperator>(E))
    return Unbounded;
  SmallVector<uint64_t, 2> Operands;
  for (const Stmt *Child : E.children())
    if (isLiteralOperand(Child))
      Most = std::max(Most, Operands.emplace_back(bound(*cast<Expr>(Child))));
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E);
      Binary && Operands.size() == 2)
    Most = std::max(Most,
                    boundResult(Binary->getOpcode(), Operands[0], Operands[1]));
  return std::min(Most, Unbounded);
}

/// Whether small constants add up to more than an `int` holds, but no more than
/// a `uint` does, as in `(c ? 255 : 0) << 24`.
static bool growsUnsigned(ArrayRef<const Expr *> Exprs) {
  uint64_t Most = 0;
  for (const Expr *E : Exprs)
    Most = std::max(Most, bound(*E));
  return Most > INT32_MAX && Most < Unbounded;
}

ScalarKind getNaturalKind(ArrayRef<const Expr *> Exprs) {
  if (isFloat(getShape(Exprs.front()->getType()).Element))
    return ScalarKind::Float;
  ValueRange Range;
  for (const Expr *E : Exprs)
    Range.include(*E);
  if (llvm::isInt<32>(Range.Min) && llvm::isInt<32>(Range.Max))
    return Range.IsComputed && growsUnsigned(Exprs) ? ScalarKind::UInt
                                                    : ScalarKind::Int;
  return Range.Min == 0 && llvm::isUInt<32>(Range.Max) ? ScalarKind::UInt
                                                       : ScalarKind::Int64;
}

/// Whether \p E only chooses among constants, so that converting each of them
/// is the same as converting the result.
static bool isChoice(const Expr &E) {
  const auto *Choice = dyn_cast<ConditionalOperator>(E.IgnoreParens());
  return Choice ? isChoice(*Choice->getTrueExpr()) &&
                      isChoice(*Choice->getFalseExpr())
                : isConstant(E);
}

static ScalarKind chooseKind(const Expr &E, ScalarKind Target) {
  if (isChoice(E))
    return Target;
  if (isFloat(getShape(E.getType()).Element))
    return isFloat(Target) ? Target : ScalarKind::Float;
  if (isInteger(Target) && getBitWidth(Target) == 64)
    return ScalarKind::Int64;
  return getNaturalKind(&E);
}

static Expr *retype(Context &Ctx, Expr *E, ScalarKind Kind) {
  QualType T = getType(Ctx.AST, getShape(E->getType()).withElement(Kind));
  if (isConstant(*E))
    return makeCast(Ctx, E, T);
  if (auto *Cast = dyn_cast<ImplicitCastExpr>(E))
    return convertUnchecked(Ctx, Cast->getSubExpr(), T);
  for (Stmt *&Child : E->children())
    if (isLiteralOperand(Child))
      Child = retype(Ctx, cast<Expr>(Child), Kind);
  E->setType(T);
  return E;
}

Expr *settleLiteral(Context &Ctx, Expr *E, ScalarKind Target) {
  if (isLiteral(Target) || isConstant(*E))
    return E;
  return retype(Ctx, E, chooseKind(*E, Target));
}

} // namespace hlslspv::sema
