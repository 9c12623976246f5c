/// Evaluates constant expressions to flat lists of scalars.
#include "hlslspv/AST/Evaluator.h"

#include "ConstantOperations.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Swizzle.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtVisitor.h"

#include <map>

using namespace clang;

namespace hlslspv {

using Scalar = ConstantScalar;
using Result = std::optional<ConstantValue>;

/// Larger values are left to run time.
static constexpr uint64_t MaxScalars = 1U << 18;

static Scalar makeBool(bool Value) {
  return Scalar::fromInteger(ScalarKind::Bool, Value ? 1 : 0);
}

static Scalar cutToBitField(Scalar Value, unsigned Width) {
  uint64_t Bits = Value.bits() & llvm::maxUIntN(Width);
  return Scalar::fromInteger(Value.kind(), isSignedInteger(Value.kind())
                                               ? llvm::SignExtend64(Bits, Width)
                                               : static_cast<int64_t>(Bits));
}

/// Appends a value of type \p T to \p Out, continuing in \p Source where \p Out
/// ends. A source of one scalar is repeated.
static bool fill(QualType T, ArrayRef<Scalar> Source, ConstantValue &Out) {
  if (Shape S = getShape(T)) {
    if (Source.size() != 1 && Out.size() + S.size() > Source.size())
      return false;
    for (unsigned I = 0; I != S.size(); ++I)
      Out.push_back(Source[Out.size() % Source.size()].convertTo(S.Element));
    return true;
  }
  if (const auto *Array =
          dyn_cast_if_present<ConstantArrayType>(T->getAsArrayTypeUnsafe())) {
    for (uint64_t I = 0; I != Array->getZExtSize(); ++I)
      if (!fill(Array->getElementType(), Source, Out))
        return false;
    return true;
  }
  const CXXRecordDecl *Struct = getStruct(T);
  if (!Struct)
    return false;
  for (const auto &[Type, Field] : getParts(*Struct)) {
    if (!fill(Type, Source, Out))
      return false;
    if (Field && Field->isBitField())
      Out.back() = cutToBitField(Out.back(), Field->getBitWidthValue());
  }
  return true;
}

static Result convertFlat(QualType T, ArrayRef<Scalar> Source) {
  ConstantValue Out;
  if (getFlattenedCount(T) > MaxScalars || !fill(T, Source, Out))
    return std::nullopt;
  return Out;
}

static Result slice(const Result &Whole, uint64_t First, QualType Part) {
  uint64_t Count = getFlattenedCount(Part);
  if (!Whole || First + Count > Whole->size())
    return std::nullopt;
  return ConstantValue(ArrayRef(*Whole).slice(First, Count));
}

/// The number of scalars in the bases of \p Struct that come before \p End.
static uint64_t countInBases(const CXXRecordDecl &Struct,
                             const CXXBaseSpecifier *End) {
  uint64_t Count = 0;
  for (const CXXBaseSpecifier &Base :
       llvm::make_range(Struct.bases_begin(), End))
    Count += getFlattenedCount(Base.getType());
  return Count;
}

/// A global that is not static is a uniform or a specialization constant, and
/// its initializer only a default.
static bool hasFixedValue(const VarDecl &Var) {
  return Var.getType().isConstQualified() && !isa<ParmVarDecl>(Var) &&
         (Var.isLocalVarDecl() || Var.isStaticDataMember() ||
          Var.getStorageClass() == SC_Static || Var.isImplicit());
}

/// Whether leaving out an operand that is not chosen changes nothing, even
/// before HLSL 2021, which evaluates it. It may divide by zero.
static bool isSkippable(const Expr &E) {
  return !isa<CallExpr>(E) && !getAssignedPlace(E) &&
         llvm::all_of(E.children(), [](const Stmt *Child) {
           return isSkippable(*cast<Expr>(Child));
         });
}

namespace {

class ConstantEvaluator : public ConstStmtVisitor<ConstantEvaluator, Result> {
public:
  Result evaluate(const Expr *E) {
    if (E->containsErrors() || Depth > 4 * limits::ExpressionDepth)
      return std::nullopt;
    ++Depth;
    Result Value = Visit(E);
    --Depth;
    return Value;
  }

  static Result VisitStmt(const Stmt *) { return std::nullopt; }

  static Result VisitIntegerLiteral(const IntegerLiteral *E) {
    return integer(E, E->getValue().getZExtValue());
  }
  static Result VisitCharacterLiteral(const CharacterLiteral *E) {
    return integer(E, E->getValue());
  }
  static Result VisitCXXBoolLiteralExpr(const CXXBoolLiteralExpr *E) {
    return ConstantValue{makeBool(E->getValue())};
  }
  static Result VisitFloatingLiteral(const FloatingLiteral *E) {
    return ConstantValue{Scalar::fromFloat(getShape(E->getType()).Element,
                                           E->getValueAsApproximateDouble())};
  }
  static Result
  VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) {
    std::optional<uint64_t> Size = getSizeOf(E->getTypeOfArgument());
    return Size ? integer(E, *Size) : std::nullopt;
  }

  Result VisitParenExpr(const ParenExpr *E) {
    return evaluate(E->getSubExpr());
  }
  Result VisitConstantExpr(const ConstantExpr *E) {
    return evaluate(E->getSubExpr());
  }
  Result VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) {
    return evaluate(E->getExpr());
  }
  Result
  VisitSubstNonTypeTemplateParmExpr(const SubstNonTypeTemplateParmExpr *E) {
    return evaluate(E->getReplacement());
  }

  Result VisitDeclRefExpr(const DeclRefExpr *E) {
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(E->getDecl()))
      return integer(E, Enumerator->getInitVal().extOrTrunc(64).getZExtValue());
    const auto *Var = dyn_cast<VarDecl>(E->getDecl());
    const Expr *Init =
        Var && hasFixedValue(*Var) ? Var->getAnyInitializer() : nullptr;
    if (!Init)
      return std::nullopt;
    // The empty entry also stops a variable that is initialized from itself.
    auto [Entry, IsNew] = Variables.try_emplace(Var);
    if (IsNew) {
      ensureSufficientStack();
      Entry->second = evaluate(Init);
    }
    return Entry->second;
  }

  Result VisitCastExpr(const CastExpr *E) {
    Result Source = evaluate(E->getSubExpr());
    if (!Source || E->getCastKind() == CK_LValueToRValue)
      return Source;
    QualType SourceType = E->getSubExpr()->getType();
    if (E->getCastKind() == CK_DerivedToBase) {
      uint64_t First = 0;
      for (const CXXBaseSpecifier *Base : E->path()) {
        First += countInBases(*getStruct(SourceType), Base);
        SourceType = Base->getType();
      }
      return slice(Source, First, E->getType());
    }
    Shape From = getShape(SourceType);
    Shape To = getShape(E->getType());
    if (!From.isMatrix() || !To.isMatrix() || From.size() == 1)
      return convertFlat(E->getType(), *Source);
    // A smaller matrix is the upper left corner.
    ConstantValue Corner;
    for (unsigned I = 0; I != To.size(); ++I)
      Corner.push_back(
          (*Source)[(I / To.Columns * From.Columns) + (I % To.Columns)]);
    return convertFlat(E->getType(), Corner);
  }

  Result VisitInitListExpr(const InitListExpr *E) {
    ConstantValue Scalars;
    for (const Expr *Init : E->inits()) {
      Result Value = evaluate(Init);
      if (!Value || Scalars.size() > MaxScalars)
        return std::nullopt;
      llvm::append_range(Scalars, *Value);
    }
    return convertFlat(E->getType(), Scalars);
  }

  Result VisitUnaryOperator(const UnaryOperator *E) {
    Result Value =
        E->isArithmeticOp() ? evaluate(E->getSubExpr()) : std::nullopt;
    if (Value)
      for (Scalar &Component : *Value)
        Component = applyOperator(E->getOpcode(), Component);
    return Value;
  }

  Result VisitBinaryOperator(const BinaryOperator *E) {
    Result LHS = E->isAssignmentOp() ? std::nullopt : evaluate(E->getLHS());
    if (LHS && E->isLogicalOp() && LHS->size() == 1 &&
        LHS->front().isTrue() == (E->getOpcode() == BO_LOr) &&
        isSkippable(*E->getRHS()))
      return LHS;
    Result RHS = LHS ? evaluate(E->getRHS()) : std::nullopt;
    if (!LHS || !RHS || E->isCommaOp())
      return RHS;
    for (auto [A, B] : llvm::zip(*LHS, *RHS)) {
      std::optional<Scalar> Component =
          applyOperator(E->getOpcode(), A, B.convertTo(A.kind()));
      if (!Component)
        return std::nullopt;
      A = *Component;
    }
    return LHS;
  }

  Result VisitConditionalOperator(const ConditionalOperator *E) {
    Result Condition = evaluate(E->getCond());
    if (!Condition)
      return std::nullopt;
    if (Condition->size() == 1) {
      bool Truth = Condition->front().isTrue();
      if (isSkippable(Truth ? *E->getFalseExpr() : *E->getTrueExpr()))
        return evaluate(Truth ? E->getTrueExpr() : E->getFalseExpr());
    }
    Result IfTrue = evaluate(E->getTrueExpr());
    Result IfFalse = evaluate(E->getFalseExpr());
    if (!IfTrue || !IfFalse)
      return std::nullopt;
    for (auto [I, Component] : llvm::enumerate(*IfTrue))
      if (!(*Condition)[I % Condition->size()].isTrue())
        Component = (*IfFalse)[I];
    return IfTrue;
  }

  Result VisitExtVectorElementExpr(const ExtVectorElementExpr *E) {
    Result Base = evaluate(E->getBase());
    if (!Base)
      return std::nullopt;
    ConstantValue Selected;
    ScalarKind Kind = getShape(E->getType()).Element;
    for (unsigned Index : getSwizzle(*E).Indices)
      Selected.push_back((*Base)[Index].convertTo(Kind));
    return Selected;
  }

  Result VisitArraySubscriptExpr(const ArraySubscriptExpr *E) {
    Result Index = evaluate(E->getRHS());
    if (!Index || Index->front().bits() > MaxScalars)
      return std::nullopt;
    return slice(evaluate(E->getLHS()),
                 Index->front().bits() * getFlattenedCount(E->getType()),
                 E->getType());
  }

  Result VisitMemberExpr(const MemberExpr *E) {
    const CXXRecordDecl *Struct = getStruct(E->getBase()->getType());
    Result Base = Struct ? evaluate(E->getBase()) : std::nullopt;
    if (!Base)
      return std::nullopt;
    uint64_t First = 0;
    for (const auto &[Type, Field] : getParts(*Struct)) {
      if (Field == E->getMemberDecl())
        return slice(Base, First, E->getType());
      First += getFlattenedCount(Type);
    }
    return std::nullopt;
  }

  Result VisitCallExpr(const CallExpr *E) {
    const FunctionDecl *Callee = E->getDirectCallee();
    const BuiltinRow *Row = Callee ? builtinRow(*Callee) : nullptr;
    if (!Row)
      return std::nullopt;
    Shape S = getShape(E->getType());
    IntrinsicFunction *Function =
        S ? findConstantIntrinsic(Row->math(), S.Element) : nullptr;
    if (!Function)
      return std::nullopt;
    // The arguments of each component.
    SmallVector<ConstantValue, 4> Arguments(S.size());
    for (const Expr *Argument : E->arguments()) {
      Result Value = evaluate(Argument);
      if (!Value)
        return std::nullopt;
      for (auto [List, Component] : llvm::zip_equal(Arguments, *Value))
        List.push_back(Component);
    }
    ConstantValue Out;
    for (const ConstantValue &List : Arguments) {
      std::optional<Scalar> Component = Function(List);
      if (!Component)
        return std::nullopt;
      Out.push_back(*Component);
    }
    return Out;
  }

private:
  static Result integer(const Expr *E, uint64_t Value) {
    Shape S = getShape(E->getType());
    if (!S)
      return std::nullopt;
    return ConstantValue{
        Scalar::fromInteger(S.Element, static_cast<int64_t>(Value))};
  }

  /// A map whose entries stay in place while more are added.
  std::map<const VarDecl *, Result> Variables;
  unsigned Depth = 0;
};

} // namespace

std::optional<ConstantValue> evaluateConstant(const Expr &E) {
  return ConstantEvaluator().evaluate(&E);
}

std::optional<ConstantScalar> evaluateScalar(const Expr &E) {
  Result Value = evaluateConstant(E);
  if (!Value || Value->size() != 1)
    return std::nullopt;
  return Value->front();
}

std::optional<int64_t> evaluateInteger(const Expr &E) {
  std::optional<Scalar> Value = evaluateScalar(E);
  if (!Value || isFloat(Value->kind()))
    return std::nullopt;
  return Value->asInteger();
}

} // namespace hlslspv
