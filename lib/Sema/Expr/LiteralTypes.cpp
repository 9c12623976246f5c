/// Gives concrete types to run-time values made only of literals.
///
/// `c ? 1 : 2` and `WaveActiveSum(1)` have a literal type but are not
/// constants, so they cannot be folded in 64 bits like `1 + 2`. They take their
/// type from where they are used.
#include "Builtins/Resolution.h"
#include "LiteralRanges.h"
#include "Support.h"

#include "hlslspv/AST/Evaluator.h"

using namespace clang;

namespace hlslspv::sema {

static bool isConstant(const Expr &E) {
  return isa<IntegerLiteral, FloatingLiteral>(E) || evaluateConstant(E);
}

ScalarKind getNaturalKind(ArrayRef<const Expr *> Exprs) {
  if (isFloat(getShape(Exprs.front()->getType()).Element))
    return ScalarKind::Float;
  Interval Needed;
  for (const Expr *E : Exprs) {
    LiteralRanges Ranges = getLiteralRanges(*E);
    Needed = Needed.with(Ranges.Result).with(Ranges.Operands);
  }
  return Needed.kind();
}

/// Whether \p E only chooses among constants, so that converting each of them
/// is the same as converting the result.
static bool isChoice(const Expr &E) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const BuiltinRow *Row = Call ? builtinRow(*Call->getDirectCallee()) : nullptr;
  if (isa<ParenExpr, ConditionalOperator, ImplicitCastExpr,
          ExtVectorElementExpr>(E) ||
      (Row && Row->math() == MathFunction::Select))
    if (llvm::all_of(getLiteralOperands(E),
                     [](const Expr *Operand) { return isChoice(*Operand); }))
      return true;
  return isConstant(E);
}

static ScalarKind chooseFloatKind(ScalarKind Target) {
  if (getBitWidth(Target) == 64)
    return ScalarKind::Double;
  // A step on the way to a 16-bit result may be out of its range.
  return isFloat(Target) && getBitWidth(Target) != 16 ? Target
                                                      : ScalarKind::Float;
}

/// Whether computing in \p Kind can give another result than `dxc -spirv`,
/// which takes `int`. A `uint` has the same bits.
static bool differsFromInt(ScalarKind Kind, bool SignMatters) {
  return Kind == ScalarKind::Int64 || (Kind == ScalarKind::UInt && SignMatters);
}

static ScalarKind chooseIntegerKind(Context &Ctx, const Expr &E,
                                    ScalarKind Target) {
  bool IsWide = getBitWidth(Target) == 64;
  if (IsWide && isInteger(Target))
    return ScalarKind::Int64;
  LiteralRanges Ranges = getLiteralRanges(E);
  // Both of DXC's back ends let these wrap, as in `(c ? 1 : 0) << 31 >> 31`.
  // DXIL does not where `?:` becomes a branch.
  bool Branches =
      Ranges.HasComputedArm && isAtLeast(Ctx, HLSLVersion::HLSL2021);
  if (Ranges.IsPlain && !Branches && !IsWide && Target != ScalarKind::Bool)
    return ScalarKind::Int;
  ScalarKind Kind = isInteger(Target)
                        ? Ranges.Operands.kind()
                        : Ranges.Operands.with(Ranges.Result).kind();
  if (!IsWide && differsFromInt(Kind, Target != ScalarKind::Bool))
    Ctx.report(E.getExprLoc(), diag::warn_literal_outgrows_int)
        << E.getSourceRange();
  return Kind;
}

static ScalarKind chooseKind(Context &Ctx, const Expr &E, ScalarKind Target) {
  bool IsFloat = isFloat(getShape(E.getType()).Element);
  if (!isChoice(E))
    return IsFloat ? chooseFloatKind(Target)
                   : chooseIntegerKind(Ctx, E, Target);
  if (!IsFloat && isFloat(Target) && Target != ScalarKind::Double &&
      differsFromInt(getNaturalKind(&E), /*SignMatters=*/true))
    Ctx.report(E.getExprLoc(), diag::warn_literal_outgrows_int)
        << E.getSourceRange();
  return Target;
}

static Expr *retype(Context &Ctx, Expr *E, ScalarKind Kind) {
  QualType T = getType(Ctx.AST, getShape(E->getType()).withElement(Kind));
  if (isConstant(*E))
    return makeCast(Ctx, E, T);
  if (auto *Cast = dyn_cast<ImplicitCastExpr>(E)) {
    // A splat or a truncation has no say in the kind.
    Expr *Operand = Cast->getSubExpr();
    if (getShape(Operand->getType()).Element == getShape(E->getType()).Element)
      Operand = retype(Ctx, Operand, Kind);
    return convertUnchecked(Ctx, Operand, T);
  }
  auto *Call = dyn_cast<CallExpr>(E);
  if (Call && Kind == ScalarKind::Double &&
      !builtinRow(*Call->getDirectCallee())->Range.computesDoubles())
    return makeCast(Ctx, retype(Ctx, E, ScalarKind::Float), T);
  for (Stmt *&Child : E->children())
    if (auto *Operand = cast<Expr>(Child);
        isLiteral(getShape(Operand->getType()).Element))
      Child = retype(Ctx, Operand, Kind);
  E->setType(T);
  if (Call)
    redeclareCallee(Ctx, *Call);
  return E;
}

Expr *settleLiteral(Context &Ctx, Expr *E, ScalarKind Target) {
  if (isLiteral(Target) || isConstant(*E))
    return E;
  return retype(Ctx, E, chooseKind(Ctx, *E, Target));
}

void settleComparison(Context &Ctx, BinaryOperator &Comparison) {
  Expr *LHS = Comparison.getLHS();
  Expr *RHS = Comparison.getRHS();
  ScalarKind Kind = getNaturalKind({LHS, RHS});
  if (differsFromInt(Kind, Comparison.isRelationalOp()))
    Ctx.report(Comparison.getOperatorLoc(), diag::warn_literal_outgrows_int)
        << Comparison.getSourceRange();
  Comparison.setLHS(retype(Ctx, LHS, Kind));
  Comparison.setRHS(retype(Ctx, RHS, Kind));
}

} // namespace hlslspv::sema
