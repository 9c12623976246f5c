/// Lowers the built-in operators.
#include "LowerOperator.h"

#include "Arithmetic.h"
#include "LoadStore.h"
#include "LowerConversion.h"
#include "LowerExpr.h"
#include "LowerFunction.h"
#include "LowerType.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::lower {

/// Emits an operation on operands of type \p T at that type's precision.
static ir::Value *atPrecisionOf(FunctionContext &Ctx, QualType T,
                                llvm::function_ref<ir::Value *()> Emit) {
  const llvm::SaveAndRestore Outer(Ctx.B.Flags);
  Ctx.B.Flags.RelaxedPrecision = hasRelaxedPrecision(T);
  return Emit();
}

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
static bool needsNoBranch(ir::Value *Condition,
                          ArrayRef<const Expr *> Operands) {
  if (!Condition->type()->isBool())
    return true;
  int Budget = 48;
  return !isa<ir::Constant>(Condition) &&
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
  ir::Value *Old = load(Ctx, Place);
  ir::Value *New = atPrecisionOf(Ctx, E.getType(), [&] {
    return emitBinary(Ctx, E.isIncrementOp() ? BO_Add : BO_Sub, Old,
                      Ctx.M.intConstant(Old->type(), 1));
  });
  const EvalInfo Assigned = assign(Ctx, Place, New);
  return E.isPrefix() ? Assigned : EvalInfo::rvalue(Old);
}

EvalInfo lowerUnary(FunctionContext &Ctx, const UnaryOperator &E) {
  if (E.isIncrementDecrementOp())
    return lowerIncrement(Ctx, E);
  ir::Value *Operand = lowerRValue(Ctx, *E.getSubExpr());
  if (isa<ir::Constant>(Operand))
    if (ir::Constant *Known = tryLowerConstant(Ctx.Mod, E))
      return EvalInfo::rvalue(Known);
  return EvalInfo::rvalue(atPrecisionOf(Ctx, E.getType(), [&] {
    return emitUnary(Ctx, E.getOpcode(), Operand);
  }));
}

static EvalInfo lowerAssignment(FunctionContext &Ctx, const BinaryOperator &E) {
  if (objectInfo(Ctx.Mod.AST.getBaseElementType(E.getType()))
          .is(ObjectKind::RayQuery))
    Ctx.report(E.getOperatorLoc(), diag::err_ray_query_assigned);
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&E);
  ir::Value *V = nullptr;
  ir::Value *Old = nullptr;
  EvalInfo Place;
  lowerBoth(
      Ctx, [&] { V = lowerRValue(Ctx, *E.getRHS()); },
      [&] {
        Place = lowerExpr(Ctx, *E.getLHS());
        Old = Compound ? load(Ctx, Place) : nullptr;
      });
  if (Compound) {
    const QualType Stored = E.getLHS()->getType();
    const QualType Computed = Compound->getComputationLHSType();
    Old = convert(Ctx, Old, Stored, Computed);
    V = atPrecisionOf(Ctx, Computed, [&] {
      return emitBinary(
          Ctx, BinaryOperator::getOpForCompoundAssignment(E.getOpcode()), Old,
          V);
    });
    V = convert(Ctx, V, Computed, Stored);
  }
  return assign(Ctx, Place, V);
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

  ir::Value *Left = nullptr;
  ir::Value *Right = nullptr;
  auto LowerLeft = [&] { Left = lowerRValue(Ctx, *E.getLHS()); };
  auto LowerRight = [&] { Right = lowerRValue(Ctx, *E.getRHS()); };
  if (E.isLogicalOp() && shortCircuits(Ctx)) {
    LowerLeft();
    if (!needsNoBranch(Left, E.getRHS()))
      return EvalInfo::rvalue(lowerShortCircuit(Ctx, E, Left));
    LowerRight();
  } else {
    lowerBoth(Ctx, LowerLeft, LowerRight);
  }
  if (isa<ir::Constant>(Left) && isa<ir::Constant>(Right))
    if (ir::Constant *Known = tryLowerConstant(Ctx.Mod, E))
      return EvalInfo::rvalue(Known);
  return EvalInfo::rvalue(atPrecisionOf(Ctx, E.getType(), [&] {
    return emitBinary(Ctx, E.getOpcode(), Left, Right);
  }));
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
    return adaptHandles(Ctx, lowerRValue(Ctx, Operand), Ty);
  };
  ir::Value *Condition = nullptr;
  ir::Value *First = nullptr;
  ir::Value *Second = nullptr;
  auto LowerCondition = [&] { Condition = lowerRValue(Ctx, *E.getCond()); };
  auto LowerArms = [&] {
    lowerBoth(
        Ctx, [&] { First = Evaluate(IfTrue); },
        [&] { Second = Evaluate(IfFalse); });
  };
  if (shortCircuits(Ctx)) {
    LowerCondition();
    if (const std::optional<uint64_t> Known = ir::constantBits(Condition))
      return EvalInfo::rvalue(Evaluate(*Known != 0 ? IfTrue : IfFalse));
    if (!needsNoBranch(Condition, {&IfTrue, &IfFalse}))
      return EvalInfo::rvalue(Ctx.B.ifValue(
          Condition, [&] { return Evaluate(IfTrue); },
          [&] { return Evaluate(IfFalse); }));
    LowerArms();
  } else {
    lowerBoth(Ctx, LowerCondition, LowerArms);
  }
  if (!getShape(E.getType()))
    return EvalInfo::rvalue(Ctx.B.ifValue(
        Condition, [&] { return First; }, [&] { return Second; }));
  return EvalInfo::rvalue(atPrecisionOf(Ctx, E.getType(), [&] {
    return emitSelect(Ctx, Condition, First, Second);
  }));
}

} // namespace hlslspv::lower
