/// Checks unary, binary and conditional operators, and `sizeof`.
#include "Support.h"

#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Rules.h"

#include "clang/Lex/Lexer.h"

using namespace clang;

namespace hlslspv::sema {

static ScalarKind promoteBool(ScalarKind K) {
  return K == ScalarKind::Bool ? ScalarKind::Int : K;
}

/// The type of shape \p S; usually an operand has it, which saves a lookup.
static QualType typeLike(Context &Ctx, Shape S, const Expr &Operand) {
  QualType T = Operand.getType();
  if (getShape(T) == S && !T->isEnumeralType())
    return T.getCanonicalType().getUnqualifiedType();
  return getType(Ctx.AST, S);
}

/// The shape of \p T as an operand beside \p Other. As in DXC, an enum does not
/// widen a narrow type.
static Shape getShapeBeside(QualType T, QualType Other) {
  Shape S = getShape(T);
  if (!T->isEnumeralType() || Other->isEnumeralType())
    return S;
  ScalarKind Kind = getShape(Other).Element;
  bool IsNarrow = isMinPrecision(Kind) || getBitWidth(Kind) == 16 ||
                  Kind == ScalarKind::Half;
  return IsNarrow ? S.withElement(Kind) : S;
}

Expr *buildParen(Context &Ctx, SourceRange Parens, Expr *Inner) {
  return new (Ctx.AST) ParenExpr(Parens.getBegin(), Parens.getEnd(), Inner);
}

static bool acceptsOperand(UnaryOperatorKind Op, QualType T) {
  Shape S = getShape(T);
  if (!S || T->isScopedEnumeralType())
    return false;
  if (UnaryOperator::isIncrementDecrementOp(Op))
    return S.Element != ScalarKind::Bool && !T->isEnumeralType();
  return Op != UO_Not || !isFloat(S.Element);
}

Expr *buildUnary(Context &Ctx, UnaryOperatorKind Op, SourceLocation OpLoc,
                 Expr *Operand) {
  if (Operand->containsErrors())
    return Operand;
  StringRef Spelling = UnaryOperator::getOpcodeStr(Op);
  QualType T = withoutConst(Ctx, Operand->getType());
  if (!acceptsOperand(Op, T)) {
    if (Expr *Call = buildOverloadedOperator(
            Ctx, UnaryOperator::getOverloadedOperator(Op), OpLoc, Operand))
      return Call;
    Ctx.report(OpLoc, diag::err_operator_operand)
        << Spelling << T << Operand->getSourceRange();
    return recover(Ctx, Operand);
  }

  if (!UnaryOperator::isIncrementDecrementOp(Op)) {
    Shape S = getShape(T);
    S.Element = Op == UO_LNot ? ScalarKind::Bool : promoteBool(S.Element);
    // As in DXC, `~Flag` keeps its enum's type.
    if (Op != UO_Not || !T->isEnumeralType())
      T = typeLike(Ctx, S, *Operand);
    Operand = convertUnchecked(Ctx, Operand, T);
  } else if (!checkModifiable(Ctx, Operand)) {
    return recover(Ctx, Operand);
  }
  return UnaryOperator::Create(
      Ctx.AST, Operand, Op, T,
      UnaryOperator::isPrefix(Op) ? VK_LValue : VK_PRValue, OK_Ordinary, OpLoc,
      /*CanOverflow=*/false, FPOptionsOverride());
}

namespace {
/// A binary operator and its operands while they are checked.
struct Operation {
  Context &Ctx;
  BinaryOperatorKind Op;
  SourceLocation Loc;
  Expr *LHS;
  Expr *RHS;

  Expr *recover() const {
    return buildRecovery(Ctx, {LHS->getBeginLoc(), RHS->getEndLoc()},
                         {LHS, RHS});
  }

  Expr *reject() const {
    Ctx.report(Loc, diag::err_operator_operands)
        << BinaryOperator::getOpcodeStr(Op) << withoutConst(Ctx, LHS->getType())
        << withoutConst(Ctx, RHS->getType()) << LHS->getSourceRange()
        << RHS->getSourceRange();
    return recover();
  }

  Expr *build(QualType T, ExprValueKind Category = VK_PRValue) const {
    if (LHS->containsErrors() || RHS->containsErrors())
      return recover();
    return BinaryOperator::Create(Ctx.AST, LHS, RHS, Op, T, Category,
                                  OK_Ordinary, Loc, FPOptionsOverride());
  }

  bool hasOneEnumType() const {
    return LHS->getType()->isEnumeralType() &&
           isSameType(LHS->getType(), RHS->getType());
  }
};
} // namespace

/// The kind that \p Op computes in, if it takes such operands.
static std::optional<ScalarKind>
getComputationKind(BinaryOperatorKind Op, ScalarKind Left, ScalarKind Right) {
  if (BinaryOperator::isLogicalOp(Op))
    return ScalarKind::Bool;
  if (BinaryOperator::isEqualityOp(Op))
    return getCommonKind(Left, Right);
  bool IsShift = BinaryOperator::isShiftOp(Op);
  if ((IsShift || BinaryOperator::isBitwiseOp(Op)) &&
      (isFloat(Left) || isFloat(Right)))
    return std::nullopt;
  if (!IsShift)
    return promoteBool(getCommonKind(Left, Right));
  if (isLiteral(Left) && !isLiteral(Right))
    return Right == ScalarKind::UInt ? ScalarKind::UInt : ScalarKind::Int;
  return promoteBool(Left);
}

static Expr *buildAssignment(Operation O) {
  if (!checkModifiable(O.Ctx, O.LHS))
    return O.recover();
  if (O.LHS->getType()->isIncompleteArrayType())
    return O.reject();
  if (objectInfo(O.Ctx.AST.getBaseElementType(O.LHS->getType()))
          .is(ObjectKind::RayQuery))
    noteRuleSubject(O.Ctx);
  O.RHS = convertImplicitly(O.Ctx, O.RHS, O.LHS->getType());
  return O.build(O.LHS->getType(), VK_LValue);
}

static Expr *buildCompoundAssignment(Operation O, Shape Left, Shape Right) {
  Context &Ctx = O.Ctx;
  BinaryOperatorKind Op = BinaryOperator::getOpForCompoundAssignment(O.Op);
  std::optional<ScalarKind> Kind =
      getComputationKind(Op, Left.Element, Right.Element);
  if (!Kind ||
      (Left.Element == ScalarKind::Bool && !BinaryOperator::isBitwiseOp(Op)) ||
      (O.LHS->getType()->isEnumeralType() && !O.hasOneEnumType()))
    return O.reject();
  if (!checkModifiable(Ctx, O.LHS))
    return O.recover();
  QualType T = O.hasOneEnumType()
                   ? withoutConst(Ctx, O.LHS->getType())
                   : typeLike(Ctx, Left.withElement(*Kind), *O.LHS);
  O.RHS = convertImplicitly(Ctx, O.RHS, T);
  if (O.RHS->containsErrors())
    return O.recover();
  return CompoundAssignOperator::Create(
      Ctx.AST, O.LHS, O.RHS, O.Op, O.LHS->getType(), VK_LValue, OK_Ordinary,
      O.Loc, FPOptionsOverride(), T, T);
}

/// Nothing outside a comparison gives its literal operands a type. Constants
/// are compared here, in 64 bits.
static Expr *compareLiterals(Operation O, Shape Operands, QualType ResultType) {
  auto *Comparison = cast<BinaryOperator>(O.build(ResultType));
  if (std::optional<int64_t> Value =
          Operands.isScalar() ? evaluateInteger(*Comparison) : std::nullopt)
    return buildBoolLiteral(O.Ctx, *Value != 0, O.Loc);
  settleComparison(O.Ctx, *Comparison);
  return Comparison;
}

/// The edits that turn an operator into a call of \p Function; none if a macro
/// is in the way. \p Tokens are those between the operands.
static SmallVector<FixItHint, 4> fixAsCall(Context &Ctx, StringRef Function,
                                           ArrayRef<const Expr *> Operands,
                                           ArrayRef<SourceLocation> Tokens) {
  auto After = [&](SourceLocation Token) {
    return Lexer::getLocForEndOfToken(Token, 0, Ctx.AST.getSourceManager(),
                                      Ctx.AST.getLangOpts());
  };
  SourceLocation Begin = Operands.front()->getBeginLoc();
  SourceLocation End = After(Operands.back()->getEndLoc());
  if (!Begin.isFileID() || End.isInvalid())
    return {};
  SmallVector<FixItHint, 4> Fixes{
      FixItHint::CreateInsertion(Begin, Function.str() + "(")};
  for (auto [Operand, Token] : llvm::zip(Operands, Tokens)) {
    SourceLocation Gap = After(Operand->getEndLoc());
    if (Gap.isInvalid() || !Token.isFileID())
      return {};
    Fixes.push_back(FixItHint::CreateReplacement(SourceRange(Gap, Token), ","));
  }
  Fixes.push_back(FixItHint::CreateInsertion(End, ")"));
  return Fixes;
}

static Expr *buildArithmetic(Operation O, Shape Left, Shape Right) {
  Context &Ctx = O.Ctx;
  bool IsLogical = BinaryOperator::isLogicalOp(O.Op);
  if (IsLogical && isAtLeast(Ctx, HLSLVersion::HLSL2021) &&
      (Left.size() != 1 || Right.size() != 1)) {
    StringRef Function = O.Op == BO_LAnd ? "and" : "or";
    Ctx.report(O.Loc, diag::err_operator_short_circuits)
        << BinaryOperator::getOpcodeStr(O.Op) << Function
        << withoutConst(Ctx, (Left.size() != 1 ? O.LHS : O.RHS)->getType())
        << ArrayRef(fixAsCall(Ctx, Function, {O.LHS, O.RHS}, O.Loc));
    return O.recover();
  }
  std::optional<ScalarKind> Kind =
      getComputationKind(O.Op, Left.Element, Right.Element);
  Shape Common = getCommonShape(Left, Right);
  if (!Kind || !Common)
    return O.reject();
  Common.Element = *Kind;
  if (Common != Left && Common != Right)
    Common = getComposedShape(Common);
  if (IsLogical && Common.size() == 1)
    Common = Shape::scalar(ScalarKind::Bool);

  // As in DXC, `FlagA | FlagB` keeps its enum's type.
  QualType T = O.hasOneEnumType() && !IsLogical
                   ? withoutConst(Ctx, O.LHS->getType())
                   : typeLike(Ctx, Common, Left == Common ? *O.LHS : *O.RHS);
  O.LHS = convertImplicitly(Ctx, O.LHS, T);
  O.RHS = convertImplicitly(Ctx, O.RHS, T);
  if (!BinaryOperator::isComparisonOp(O.Op))
    return O.build(T);
  QualType ResultType = getType(Ctx.AST, Common.withElement(ScalarKind::Bool));
  if (isLiteral(*Kind) && !anyHasErrors({O.LHS, O.RHS}))
    return compareLiterals(O, Common, ResultType);
  return O.build(ResultType);
}

Expr *buildBinary(Context &Ctx, BinaryOperatorKind Op, SourceLocation OpLoc,
                  Expr *LHS, Expr *RHS) {
  Operation O{Ctx, Op, OpLoc, LHS, RHS};
  if (LHS->containsErrors() || RHS->containsErrors())
    return O.recover();
  if (Op == BO_Assign)
    return buildAssignment(O);
  Shape Left = BinaryOperator::isShiftOp(Op)
                   ? getShape(LHS->getType())
                   : getShapeBeside(LHS->getType(), RHS->getType());
  Shape Right = getShapeBeside(RHS->getType(), LHS->getType());
  if (!Left || !Right)
    if (Expr *Call = buildOverloadedOperator(
            Ctx, BinaryOperator::getOverloadedOperator(Op), OpLoc, {LHS, RHS}))
      return Call;
  if (Op == BO_Comma) {
    O.LHS = checkDiscarded(Ctx, LHS);
    O.RHS = toRValue(Ctx, RHS);
    return O.build(O.RHS->getType());
  }
  if (!Left || !Right)
    return O.reject();
  return BinaryOperator::isCompoundAssignmentOp(Op)
             ? buildCompoundAssignment(O, Left, Right)
             : buildArithmetic(O, Left, Right);
}

/// In HLSL 202x, the scalar arms of `?:` meet as in C: short integers widen to
/// `int`, and a wider type wins whatever its sign.
static ScalarKind getCommonKindOfC(ScalarKind A, ScalarKind B) {
  if (isAnyMinPrecision(A) && isAnyMinPrecision(B))
    return getCommonKind(A, B);
  // Kinds are declared in the order of C's ranks.
  return std::max({A, B, ScalarKind::Int});
}

static bool areArmsOfC(Context &Ctx, QualType A, QualType B) {
  return isAtLeast(Ctx, HLSLVersion::HLSL202x) && A->isBuiltinType() &&
         B->isBuiltinType();
}

/// The type that both arms of `?:` convert to, or null.
static QualType getArmsType(Context &Ctx, QualType A, QualType B,
                            Shape Condition) {
  Shape Left = getShapeBeside(A, B);
  Shape Right = getShapeBeside(B, A);
  if (isSameType(A, B) && (Condition.size() == 1 || Left.size() != 1) &&
      getComposedShape(Left) == Left)
    return withoutConst(Ctx, A);
  if (Left && Right) {
    Shape Common = getCommonShape(Left, Right);
    if (areArmsOfC(Ctx, A, B))
      Common.Element = getCommonKindOfC(Left.Element, Right.Element);
    if (Common.size() == 1 && Condition.size() != 1)
      Common = Condition.withElement(Common.Element);
    return Common ? getType(Ctx.AST, getComposedShape(Common)) : QualType();
  }
  if (getConversionCost(Ctx, B, A))
    return withoutConst(Ctx, A);
  return getConversionCost(Ctx, A, B) ? withoutConst(Ctx, B) : QualType();
}

Expr *buildConditional(Context &Ctx, Expr *Condition,
                       SourceLocation QuestionLoc, Expr *IfTrue,
                       SourceLocation ColonLoc, Expr *IfFalse) {
  auto Recover = [&] {
    return buildRecovery(Ctx, {Condition->getBeginLoc(), IfFalse->getEndLoc()},
                         {Condition, IfTrue, IfFalse});
  };
  if (anyHasErrors({Condition, IfTrue, IfFalse}))
    return Recover();
  Shape Test = getShape(Condition->getType());
  if (Test.size() <= 1) {
    Condition = checkCondition(Ctx, Condition);
    Test = Shape::scalar(ScalarKind::Bool);
  } else if (areArmsOfC(Ctx, IfTrue->getType(), IfFalse->getType())) {
    // As in DXC, the first component decides.
    Ctx.report(Condition->getExprLoc(), diag::warn_vector_condition)
        << withoutConst(Ctx, Condition->getType())
        << Condition->getSourceRange();
    Condition = convertUnchecked(Ctx, Condition, Ctx.AST.BoolTy);
    Test = Shape::scalar(ScalarKind::Bool);
  } else if (isAtLeast(Ctx, HLSLVersion::HLSL2021)) {
    Ctx.report(QuestionLoc, diag::err_operator_short_circuits)
        << "?:" << "select" << withoutConst(Ctx, Condition->getType())
        << ArrayRef(fixAsCall(Ctx, "select", {Condition, IfTrue, IfFalse},
                              {QuestionLoc, ColonLoc}));
    return Recover();
  }

  QualType T = getArmsType(Ctx, IfTrue->getType(), IfFalse->getType(), Test);
  if (T.isNull() || isStringType(T)) {
    Ctx.report(QuestionLoc, diag::err_operator_operands)
        << "?:" << withoutConst(Ctx, IfTrue->getType())
        << withoutConst(Ctx, IfFalse->getType());
    return Recover();
  }
  if (!Test.isScalar()) {
    Shape Result = getShape(T);
    if (Result.Rows != Test.Rows || Result.Columns != Test.Columns) {
      Ctx.report(QuestionLoc, diag::err_conditional_shape)
          << withoutConst(Ctx, Condition->getType()) << T;
      return Recover();
    }
    Condition = convertUnchecked(
        Ctx, Condition, getType(Ctx.AST, Result.withElement(ScalarKind::Bool)));
  }
  IfTrue = convertImplicitly(Ctx, IfTrue, T);
  IfFalse = convertImplicitly(Ctx, IfFalse, T);
  if (anyHasErrors({Condition, IfTrue, IfFalse}))
    return Recover();
  return new (Ctx.AST)
      ConditionalOperator(Condition, QuestionLoc, IfTrue, ColonLoc, IfFalse, T,
                          VK_PRValue, OK_Ordinary);
}

Expr *buildSizeOf(Context &Ctx, SourceRange Range, QualType T) {
  if (!(isEmptyArray(T) || isCompleteType(Ctx, T, Range.getBegin())) ||
      !getSizeOf(T)) {
    Ctx.report(Range.getBegin(), diag::err_sizeof_type) << T << Range;
    return buildRecovery(Ctx, Range);
  }
  return new (Ctx.AST) UnaryExprOrTypeTraitExpr(
      UETT_SizeOf, Ctx.AST.getTrivialTypeSourceInfo(T, Range.getBegin()),
      Ctx.AST.UnsignedIntTy, Range.getBegin(), Range.getEnd());
}

Expr *buildSizeOf(Context &Ctx, SourceRange Range, Expr *Operand) {
  if (Operand->containsErrors())
    return buildRecovery(Ctx, Range, Operand);
  return buildSizeOf(Ctx, Range, Operand->getType());
}

} // namespace hlslspv::sema
