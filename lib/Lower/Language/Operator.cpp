/// Lowers the built-in operators.
#include "Operator.h"

#include "Arithmetic.h"
#include "Conversion.h"
#include "Expr.h"
#include "Function.h"
#include "LoadStore.h"
#include "Type.h"
#include "hlslspv/AST/Builtins.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::lower {

/// Whether \p E names what a caller passed, which may lie past the end of an
/// array or a buffer.
static bool isReference(const Expr &E) {
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  const auto *Param = Name ? dyn_cast<ParmVarDecl>(Name->getDecl()) : nullptr;
  return isa<CXXThisExpr>(E) || (Param && isPassedByPointer(*Param));
}

/// Whether the conditional operand \p E, in which hoisting has left no write,
/// may run although the program would not run it: it is small, and cannot fault
/// or loop. \p Budget counts down its nodes.
static bool isSpeculatable(const Expr &E, int &Budget) {
  if (--Budget < 0 || isReference(E))
    return false;
  auto All = [&](auto Operands) {
    return llvm::all_of(Operands, [&](const Stmt *Operand) {
      return isSpeculatable(*cast<Expr>(Operand), Budget);
    });
  };

  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    // A cast from an object reads a buffer that may not be bound.
    return getShape(Cast->getSubExpr()->getType()) && All(E.children());
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E)) {
    const bool Divides =
        Binary->getOpcode() == BO_Div || Binary->getOpcode() == BO_Rem;
    return (!Divides || isFloat(getShape(E.getType()).Element)) &&
           All(E.children());
  }
  if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (isa<CXXMemberCallExpr, CXXOperatorCallExpr>(E) || !isBuiltin(*Callee))
      return false;
    const BuiltinEffects Effects = builtinEffects(*Callee);
    return !Effects.Reads && !Effects.Convergent && !Effects.MayFault &&
           All(Call->arguments());
  }
  return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr, DeclRefExpr,
             UnaryOperator, ParenExpr, MemberExpr, ExtVectorElementExpr,
             InitListExpr, ConditionalOperator>(E) &&
         All(E.children());
}

static bool shortCircuits(const FunctionContext &Ctx) {
  return Ctx.Mod.Opts.Language.Version >= HLSLVersion::HLSL2021;
}

/// Whether to evaluate the conditional operands of an operator unconditionally.
static bool needsNoBranch(const EvalInfo &Condition,
                          ArrayRef<const Expr *> Operands) {
  if (!Condition.value()->type()->isBool())
    return true;
  int Budget = 48;
  return !Condition.isConstant() &&
         llvm::all_of(Operands, [&](const Expr *Operand) {
           return getShape(Operand->getType()) &&
                  isSpeculatable(*Operand, Budget);
         });
}

/// Stores \p V, and names \p Place again with the value that it now has.
static EvalInfo assign(FunctionContext &Ctx, const EvalInfo &Place,
                       ir::Value *V) {
  store(Ctx, Place, V);
  if (const EvalInfo::Bits *Bits = Place.bitField()) {
    ir::Value *Zero = Ctx.M.nullConstant(Place.value()->type()->element());
    V = extractBits(Ctx, insertBits(Ctx, Zero, V, *Bits), *Bits);
  }
  return Place.withAssignedValue(V);
}

static EvalInfo lowerIncrement(FunctionContext &Ctx, const UnaryOperator &E) {
  const EvalInfo Place = lowerExpr(Ctx, *E.getSubExpr());
  const EvalInfo Old = toRValue(Ctx, Place);
  const EvalInfo New =
      applyBinary(Ctx, E.isIncrementOp() ? BO_Add : BO_Sub, Old,
                  EvalInfo::rvalue(Ctx.M.intConstant(Old.value()->type(), 1)));
  const EvalInfo Assigned = assign(Ctx, Place, New.value());
  return E.isPrefix() ? Assigned : Old;
}

EvalInfo lowerUnary(FunctionContext &Ctx, const UnaryOperator &E) {
  return E.isIncrementDecrementOp()
             ? lowerIncrement(Ctx, E)
             : applyUnary(Ctx, E.getOpcode(),
                          lowerOperand(Ctx, *E.getSubExpr()));
}

static EvalInfo lowerAssignment(FunctionContext &Ctx, const BinaryOperator &E) {
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&E);
  EvalInfo New;
  EvalInfo Old;
  EvalInfo Place;
  lowerBoth(
      Ctx, [&] { New = lowerOperand(Ctx, *E.getRHS()); },
      [&] {
        Place = lowerExpr(Ctx, *E.getLHS());
        if (Compound)
          Old = toRValue(Ctx, Place);
      });
  if (Compound) {
    const QualType Stored = E.getLHS()->getType();
    const QualType Computed = Compound->getComputationLHSType();
    New = applyBinary(Ctx,
                      BinaryOperator::getOpForCompoundAssignment(E.getOpcode()),
                      convertInfo(Ctx, Old, Stored, Computed), New);
    New = convertInfo(Ctx, New, Computed, Stored);
  }
  return assign(Ctx, Place, New.value());
}

static ir::Value *lowerShortCircuit(FunctionContext &Ctx,
                                    const BinaryOperator &E, ir::Value *Left) {
  const bool IsAnd = E.getOpcode() == BO_LAnd;
  auto Evaluate = [&] { return lowerRValue(Ctx, *E.getRHS()); };
  auto Skip = [&]() -> ir::Value * { return Ctx.M.boolConstant(!IsAnd); };
  if (const std::optional<uint64_t> Known = ir::constantBits(Left))
    return (*Known != 0) == IsAnd ? Evaluate() : Skip();
  return IsAnd ? Ctx.B.ifValue(Left, Evaluate, Skip)
               : Ctx.B.ifValue(Left, Skip, Evaluate);
}

EvalInfo lowerBinary(FunctionContext &Ctx, const BinaryOperator &E) {
  if (E.isAssignmentOp())
    return lowerAssignment(Ctx, E);
  if (E.isCommaOp()) {
    lowerExpr(Ctx, *E.getLHS());
    return lowerExpr(Ctx, *E.getRHS());
  }

  EvalInfo Left;
  EvalInfo Right;
  auto LowerLeft = [&] { Left = lowerOperand(Ctx, *E.getLHS()); };
  auto LowerRight = [&] { Right = lowerOperand(Ctx, *E.getRHS()); };
  if (E.isLogicalOp() && shortCircuits(Ctx)) {
    LowerLeft();
    if (!needsNoBranch(Left, E.getRHS()))
      return EvalInfo::rvalue(lowerShortCircuit(Ctx, E, Left.value()));
    LowerRight();
  } else {
    lowerBoth(Ctx, LowerLeft, LowerRight);
  }
  return applyBinary(Ctx, E.getOpcode(), Left, Right);
}

EvalInfo lowerConditional(FunctionContext &Ctx, const ConditionalOperator &E) {
  const Expr &IfTrue = *E.getTrueExpr();
  const Expr &IfFalse = *E.getFalseExpr();
  if (E.getType()->isVoidType()) {
    Ctx.B.ifThen(
        lowerRValue(Ctx, *E.getCond()), [&] { lowerExpr(Ctx, IfTrue); },
        [&] { lowerExpr(Ctx, IfFalse); });
    return {};
  }

  const ir::Type *Ty = lowerType(Ctx.Mod, E.getType());
  auto Evaluate = [&](const Expr &Operand) {
    const EvalInfo Arm = lowerOperand(Ctx, Operand);
    return EvalInfo::rvalue(adaptHandles(Ctx, Arm.value(), Ty))
        .withRelaxedPrecision(Arm.isRelaxedPrecision());
  };
  EvalInfo Condition;
  EvalInfo First;
  EvalInfo Second;
  auto LowerCondition = [&] { Condition = lowerOperand(Ctx, *E.getCond()); };
  auto LowerFirst = [&] { return (First = Evaluate(IfTrue)).value(); };
  auto LowerSecond = [&] { return (Second = Evaluate(IfFalse)).value(); };
  auto LowerArms = [&] { lowerBoth(Ctx, LowerFirst, LowerSecond); };
  if (shortCircuits(Ctx)) {
    LowerCondition();
    if (const std::optional<uint64_t> Known =
            ir::constantBits(Condition.value()))
      return Evaluate(*Known != 0 ? IfTrue : IfFalse);
    if (!needsNoBranch(Condition, {&IfTrue, &IfFalse})) {
      ir::Value *Phi =
          Ctx.B.ifValue(Condition.value(), LowerFirst, LowerSecond);
      Phi->Flags.RelaxedPrecision = First.isRelaxedPrecision();
      return EvalInfo::rvalue(Phi);
    }
    LowerArms();
  } else {
    lowerBoth(Ctx, LowerCondition, LowerArms);
  }
  if (getShape(E.getType()))
    return applySelect(Ctx, Condition, First, Second);
  return EvalInfo::rvalue(Ctx.B.ifValue(
      Condition.value(), [&] { return First.value(); },
      [&] { return Second.value(); }));
}

} // namespace hlslspv::lower
