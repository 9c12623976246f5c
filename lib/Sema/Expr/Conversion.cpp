/// Builds implicit conversions and casts.
#include "Support.h"

#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Builtins.h"

using namespace clang;

namespace hlslspv::sema {

static Expr *makeImplicitCast(Context &Ctx, Expr *E, QualType To, CastKind Kind,
                              ExprValueKind Category = VK_PRValue,
                              const CXXCastPath *Path = nullptr) {
  // This constructor is inline, but passes no error up from the operand.
  if (!Path && E->getDependence() == ExprDependence::None &&
      To->getDependence() == TypeDependence::None)
    return new (Ctx.AST) ImplicitCastExpr(ImplicitCastExpr::OnStack, To, Kind,
                                          E, Category, FPOptionsOverride());
  return ImplicitCastExpr::Create(Ctx.AST, To, Kind, E, Path, Category,
                                  FPOptionsOverride());
}

QualType withoutConst(Context &Ctx, QualType T) {
  if (!T.getCanonicalType().hasLocalQualifiers())
    return T;
  return Ctx.AST.getUnqualifiedArrayType(T);
}

Expr *toRValue(Context &Ctx, Expr *E) {
  if (E->isPRValue() || E->containsErrors() || isa<StringLiteral>(E))
    return E;
  return makeImplicitCast(Ctx, E, withoutConst(Ctx, E->getType()),
                          CK_LValueToRValue);
}

Expr *toConcreteRValue(Context &Ctx, Expr *E) {
  Shape S = getShape(E->getType());
  if (!S || !isLiteral(S.Element))
    return toRValue(Ctx, E);
  return convertUnchecked(Ctx, E,
                          getType(Ctx.AST, S.withElement(getNaturalKind(E))));
}

static CastKind getElementCastKind(ScalarKind From, ScalarKind To) {
  if (To == ScalarKind::Bool)
    return isFloat(From) ? CK_FloatingToBoolean : CK_IntegralToBoolean;
  if (isFloat(To))
    return isFloat(From) ? CK_FloatingCast : CK_IntegralToFloating;
  return isFloat(From) ? CK_FloatingToIntegral : CK_IntegralCast;
}

/// The kind is for those who read the tree; the two types say it all.
static CastKind getCastKind(Shape From, Shape To) {
  if (From.size() == 1 && To.size() != 1)
    return To.isVector() ? CK_VectorSplat : CK_HLSLAggregateSplatCast;
  if (From && To && To.size() < From.size())
    return From.isMatrix() ? CK_HLSLMatrixTruncation : CK_HLSLVectorTruncation;
  if (From && From.Form == To.Form)
    return getElementCastKind(From.Element, To.Element);
  return CK_HLSLElementwiseCast;
}

Expr *makeCast(Context &Ctx, Expr *E, QualType To) {
  return makeImplicitCast(Ctx, E, withoutConst(Ctx, To),
                          getCastKind(getShape(E->getType()), getShape(To)));
}

static bool findBasePath(QualType Derived, QualType Base, CXXCastPath &Path) {
  CXXRecordDecl *Record = Derived->getAsCXXRecordDecl();
  if (!Record || !Record->hasDefinition())
    return false;
  for (CXXBaseSpecifier &Step : Record->bases()) {
    Path.push_back(&Step);
    if (isSameType(Step.getType(), Base) ||
        findBasePath(Step.getType(), Base, Path))
      return true;
    Path.pop_back();
  }
  return false;
}

unsigned getBaseDistance(QualType Derived, QualType Base) {
  CXXCastPath Path;
  findBasePath(Derived, Base, Path);
  return Path.size();
}

Expr *toBase(Context &Ctx, Expr *E, QualType Base) {
  CXXCastPath Path;
  if (isSameType(E->getType(), Base) || !findBasePath(E->getType(), Base, Path))
    return E;
  Base = Base.getUnqualifiedType().withCVRQualifiers(
      E->getType().getCVRQualifiers());
  return makeImplicitCast(Ctx, E, Base, CK_DerivedToBase, E->getValueKind(),
                          &Path);
}

QualType getViewedType(QualType T) {
  if (!T->isRecordType())
    return {};
  ObjectInfo Object = objectInfo(T);
  return Object && Object->isConstantView() ? Object.Element : QualType();
}

Expr *lookThroughView(Context &Ctx, Expr *E) {
  QualType Viewed = getViewedType(E->getType());
  if (Viewed.isNull())
    return E;
  return makeImplicitCast(Ctx, toRValue(Ctx, E), Viewed.withConst(), CK_BitCast,
                          VK_LValue);
}

/// A literal that fills a struct or array keeps all of its precision.
static Expr *fillFromLiteral(Context &Ctx, Expr *E, QualType To) {
  Shape From = getShape(E->getType());
  ScalarKind Kind = getNaturalKind(E);
  if (llvm::any_of(getLeafRuns(Ctx, To),
                   [](const LeafRun &Run) {
                     return getShape(Run.Type).Element == ScalarKind::Double;
                   }) &&
      isFloat(Kind))
    Kind = ScalarKind::Double;
  return makeCast(
      Ctx, convertUnchecked(Ctx, E, getType(Ctx.AST, From.withElement(Kind))),
      To);
}

Expr *convertUnchecked(Context &Ctx, Expr *E, QualType To) {
  if (isSameType(E->getType(), To))
    return toRValue(Ctx, E);
  if (Shape From = getShape(E->getType())) {
    if (!isLiteral(From.Element))
      return makeCast(Ctx, toRValue(Ctx, E), To);
    Shape Target = getShape(To);
    if (!Target)
      return fillFromLiteral(Ctx, E, To);
    E = settleLiteral(Ctx, E, Target.Element);
    return isSameType(E->getType(), To) ? E : makeCast(Ctx, E, To);
  }
  if (isStringType(To))
    return toRValue(Ctx, E);
  if (isHeapConversion(E->getType(), To))
    return convertHeapElement(Ctx, E, To);
  E = toRValue(Ctx, toBase(Ctx, lookThroughView(Ctx, E), To));
  return isSameType(E->getType(), To) ? E : makeCast(Ctx, E, To);
}

static Expr *reportNoConversion(Context &Ctx, Expr *E, QualType To) {
  if (isa<InitListExpr>(E))
    Ctx.report(E->getBeginLoc(), diag::err_list_misplaced)
        << E->getSourceRange();
  else
    Ctx.report(E->getExprLoc(), diag::err_convert)
        << withoutConst(Ctx, E->getType()) << withoutConst(Ctx, To)
        << isCastable(Ctx, E->getType(), To) << E->getSourceRange();
  return recover(Ctx, E);
}

Expr *convertImplicitly(Context &Ctx, Expr *E, QualType To) {
  if (E->containsErrors())
    return E;
  QualType From = E->getType();
  if (isSameType(From, To) && !isa<InitListExpr>(E))
    return toRValue(Ctx, E);
  if (isa<InitListExpr>(E) || !getConversionCost(Ctx, From, To))
    return reportNoConversion(Ctx, E, To);
  if (getShape(To).size() < getShape(From).size())
    Ctx.report(E->getExprLoc(), diag::warn_convert_truncates)
        << withoutConst(Ctx, From) << withoutConst(Ctx, To)
        << E->getSourceRange();
  if (const auto *Number = dyn_cast<FloatingLiteral>(E);
      Number && isInteger(getShape(To).Element) &&
      !Number->getValue().isInteger())
    Ctx.report(E->getExprLoc(), diag::warn_convert_fraction)
        << withoutConst(Ctx, To) << E->getSourceRange();
  return convertUnchecked(Ctx, E, To);
}

/// `(float2)v` can be written, as `v.xy` can. Other operands come back as they
/// are.
static Expr *truncateInPlace(Context &Ctx, Expr *Operand, QualType T) {
  Shape From = getShape(Operand->getType());
  Shape To = getShape(T);
  if (!Operand->isLValue() || !From.isVector() || !To ||
      To.size() >= From.size() || To.Element != From.Element ||
      T->isEnumeralType() || (To.size() == 1 ? !To.isScalar() : !To.isVector()))
    return Operand;
  SourceLocation Loc = Operand->getEndLoc();
  StringRef First = StringRef("xyzw").take_front(To.size());
  return buildMember(Ctx, Operand, Loc, {&Ctx.AST.Idents.get(First), Loc});
}

/// A swizzle of `half` may be one of `float`. A cast back still names it.
static void restoreHalf(Context &Ctx, Expr &Operand, QualType T) {
  const auto *Components = dyn_cast<ExtVectorElementExpr>(&Operand);
  if (!Components)
    return;
  Shape Own =
      getShape(Operand.getType())
          .withElement(getShape(Components->getBase()->getType()).Element);
  if (Own.Element == ScalarKind::Half && Own == getShape(T))
    Operand.setType(Ctx.AST.getQualifiedType(
        getType(Ctx.AST, Own), Operand.getType().getQualifiers()));
}

Expr *buildCast(Context &Ctx, SourceRange Parens, QualType T, Expr *Operand) {
  if (Operand->containsErrors())
    return buildRecovery(Ctx, {Parens.getBegin(), Operand->getEndLoc()},
                         Operand);
  TypeSourceInfo *Written =
      Ctx.AST.getTrivialTypeSourceInfo(T, Parens.getBegin());
  Operand = truncateInPlace(Ctx, Operand, T);
  restoreHalf(Ctx, *Operand, T);
  QualType From = Operand->getType();
  if (isa<InitListExpr>(Operand))
    return reportNoConversion(Ctx, Operand, T);
  if (T->isVoidType()) {
    Operand = checkDiscarded(Ctx, Operand);
  } else if (!isCastable(Ctx, From, T)) {
    return reportNoConversion(Ctx, Operand, T);
  } else if (Operand->isLValue() &&
             (isSameType(From, T) || getBaseDistance(From, T) != 0)) {
    // These can be assigned to.
    Operand = toBase(Ctx, Operand, T);
    T = Operand->getType();
  } else {
    Operand = convertUnchecked(Ctx, Operand, T);
    T = withoutConst(Ctx, T);
  }
  return CStyleCastExpr::Create(
      Ctx.AST, T, T->isVoidType() ? VK_PRValue : Operand->getValueKind(),
      T->isVoidType() ? CK_ToVoid : CK_NoOp, Operand, nullptr,
      FPOptionsOverride(), Written, Parens.getBegin(), Parens.getEnd());
}

Expr *checkCondition(Context &Ctx, Expr *E) {
  if (!E->containsErrors() && getShape(E->getType()).size() != 1) {
    Ctx.report(E->getExprLoc(), diag::err_condition_not_scalar)
        << withoutConst(Ctx, E->getType()) << E->getSourceRange();
    return recover(Ctx, E);
  }
  return convertImplicitly(Ctx, E, Ctx.AST.BoolTy);
}

Expr *checkSwitchCondition(Context &Ctx, Expr *E) {
  if (E->containsErrors())
    return E;
  E = toConcreteRValue(Ctx, E);
  Shape S = getShape(E->getType());
  if (S.size() != 1) {
    Ctx.report(E->getExprLoc(), diag::err_switch_not_integer)
        << E->getType() << E->getSourceRange();
    return recover(Ctx, E);
  }
  // The labels of a scoped enum convert to nothing else.
  if (E->getType()->isScopedEnumeralType())
    return E;
  ScalarKind Kind = isFloat(S.Element)
                        ? ScalarKind::Int
                        : getCommonKind(S.Element, ScalarKind::Int);
  return convertUnchecked(Ctx, E, getScalarType(Ctx.AST, Kind));
}

Expr *checkDiscarded(Context &Ctx, Expr *E) {
  if (E->containsErrors() || E->isLValue())
    return E;
  if (isa<InitListExpr>(E))
    return reportNoConversion(Ctx, E, Ctx.AST.VoidTy);
  return toConcreteRValue(Ctx, E);
}

std::optional<int64_t> checkIntegerConstant(Context &Ctx, Expr *E,
                                            StringRef What) {
  if (E->containsErrors())
    return std::nullopt;
  std::optional<int64_t> Value = evaluateInteger(*E);
  if (!Value)
    Ctx.report(E->getExprLoc(), diag::err_integer_constant_needed)
        << What << E->getSourceRange();
  return Value;
}

} // namespace hlslspv::sema
