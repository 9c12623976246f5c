/// Checks initializers, lists in braces and constructors.
#include "Decl/SizeLimits.h"
#include "Support.h"

#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Builtins.h"

using namespace clang;

namespace hlslspv::sema {

using ExprList = SmallVector<Expr *, 8>;

static InitListExpr *makeList(Context &Ctx, SourceRange Range,
                              ArrayRef<Expr *> Elements, QualType T) {
  auto *List = new (Ctx.AST)
      InitListExpr(Ctx.AST, Range.getBegin(), Elements, Range.getEnd());
  List->setType(T);
  return List;
}

Expr *buildInitList(Context &Ctx, SourceRange Braces,
                    ArrayRef<Expr *> Elements) {
  if (anyHasErrors(Elements))
    return buildRecovery(Ctx, Braces, Elements);
  return makeList(Ctx, Braces, Elements, Ctx.AST.VoidTy);
}

/// Inner braces mean nothing, so their elements join the outer list.
static void appendElements(ArrayRef<Expr *> Written, ExprList &Elements) {
  for (Expr *Element : Written) {
    if (auto *Inner = dyn_cast<InitListExpr>(Element))
      appendElements(Inner->inits(), Elements);
    else
      Elements.push_back(Element);
  }
}

/// Flattens the list's elements, and counts their leaves. A ConstantBuffer
/// gives its contents, unless the target holds such buffers itself.
static uint64_t gatherElements(Context &Ctx, QualType Target,
                               ArrayRef<Expr *> Written, ExprList &Elements) {
  appendElements(Written, Elements);
  uint64_t Count = 0;
  for (Expr *&Element : Elements) {
    QualType T = Element->getType();
    if (!getViewedType(T).isNull() &&
        llvm::none_of(
            getLeafRuns(Ctx, Ctx.AST.getBaseElementType(Target)),
            [&](const LeafRun &Run) { return isSameType(Run.Type, T); }))
      Element = lookThroughView(Ctx, Element);
    if (T->isRecordType())
      isCompleteType(Ctx, Element->getType(), Element->getExprLoc());
    Count = llvm::SaturatingAdd(Count, getFlattenedCount(Element->getType()));
  }
  return Count;
}

/// Makes \p Element an r-value that fits the next leaves. Null after an error.
static Expr *takeElement(Context &Ctx, Expr *Element, LeafCursor &Leaves) {
  if (Leaves.atEnd())
    return toRValue(Ctx, Element);
  LeafRun Next = Leaves.run();
  Shape From = getShape(Element->getType());
  if (Shape To = getShape(Next.Type); From && To && From.size() <= Next.Count) {
    Leaves.skip(From.size());
    if (!isLiteral(From.Element))
      return toRValue(Ctx, Element);
    return convertUnchecked(Ctx, Element,
                            getType(Ctx.AST, From.withElement(To.Element)));
  }
  if (isHeapConversion(Element->getType(), Next.Type))
    Element = convertHeapElement(Ctx, Element, Next.Type);
  if (!Element->getType()->isIncompleteArrayType() &&
      Leaves.consume(LeafCursor(getLeafRuns(Ctx, Element->getType())),
                     leafConverts))
    return toConcreteRValue(Ctx, Element);
  Ctx.report(Element->getExprLoc(), diag::err_list_element)
      << Leaves.run().Type << withoutConst(Ctx, Element->getType())
      << Element->getSourceRange();
  return nullptr;
}

/// Gives an unsized array \p T the length that \p Count leaves fill.
static bool completeArray(Context &Ctx, QualType &T, uint64_t Count,
                          SourceRange Range) {
  QualType Element = Ctx.AST.getAsArrayType(T)->getElementType();
  if (!requireCompleteType(Ctx, Element, Range.getBegin()))
    return false;
  uint64_t Each = getFlattenedCount(Element);
  if (Each == 0 || Count == 0 || Count % Each != 0) {
    Ctx.report(Range.getBegin(), diag::err_list_count_unsized)
        << withoutConst(Ctx, T) << Each << Count << Range;
    return false;
  }
  QualType Sized =
      Ctx.AST.getConstantArrayType(Element, llvm::APInt(64, Count / Each),
                                   nullptr, ArraySizeModifier::Normal, 0);
  if (!checkAggregateSize(Ctx, Sized, Range.getBegin()))
    return false;
  T = Sized;
  return true;
}

static Expr *checkList(Context &Ctx, QualType &T, SourceRange Range,
                       ArrayRef<Expr *> Written) {
  ExprList Elements;
  uint64_t Count = gatherElements(Ctx, T, Written, Elements);
  if (T->isIncompleteArrayType()
          ? !completeArray(Ctx, T, Count, Range)
          : !requireCompleteType(Ctx, T, Range.getBegin()))
    return buildRecovery(Ctx, Range, Written);
  if (uint64_t Needed = getFlattenedCount(T); Count != Needed) {
    Ctx.report(Range.getBegin(), diag::err_list_count)
        << withoutConst(Ctx, T) << Needed << Count << Range;
    return buildRecovery(Ctx, Range, Written);
  }
  LeafCursor Leaves(getLeafRuns(Ctx, T));
  for (Expr *&Element : Elements) {
    Element = takeElement(Ctx, Element, Leaves);
    if (!Element)
      return buildRecovery(Ctx, Range, Written);
  }
  return makeList(Ctx, Range, Elements, withoutConst(Ctx, T));
}

Expr *checkInitializer(Context &Ctx, QualType &T, Expr *Init) {
  if (Init->containsErrors())
    return Init;
  if (auto *List = dyn_cast<InitListExpr>(Init))
    return checkList(Ctx, T, List->getSourceRange(), List->inits());
  if (T->isIncompleteArrayType() && Init->getType()->isConstantArrayType() &&
      !completeArray(Ctx, T, getFlattenedCount(Init->getType()),
                     Init->getSourceRange()))
    return recover(Ctx, Init);
  if (const auto *Comma = dyn_cast<BinaryOperator>(Init->IgnoreParens());
      Comma && Comma->isCommaOp() && !Comma->getLHS()->HasSideEffects(Ctx.AST))
    Ctx.report(Comma->getOperatorLoc(), diag::warn_initializer_comma)
        << Init->getSourceRange();
  return convertImplicitly(Ctx, Init, T);
}

/// Whether `T(Argument)` is a plain conversion, which needs no list.
static bool isConversion(Context &Ctx, QualType T, const Expr &Argument) {
  Shape From = getShape(Argument.getType());
  Shape To = getShape(T);
  if (isAddressCast(Argument.getType(), T))
    return true;
  if (From && To)
    return To.isScalar() || From.withElement(To.Element) == To;
  return !To && getConversionCost(Ctx, Argument.getType(), T);
}

Expr *buildConstructor(Context &Ctx, SourceLocation TypeLoc, QualType T,
                       const ArgumentList &Arguments) {
  ArrayRef<Expr *> Values = Arguments.Values;
  SourceRange Range(TypeLoc, Arguments.Parens.getEnd());
  if (anyHasErrors(Values))
    return buildRecovery(Ctx, Range, Values);
  bool IsNewQuery = Values.empty() && objectInfo(T).is(ObjectKind::RayQuery);
  if (!IsNewQuery && !getShape(T) && (Values.size() != 1 || T->isVoidType())) {
    Ctx.report(TypeLoc, diag::err_constructor_type) << T << Range;
    return buildRecovery(Ctx, Range, Values);
  }
  Expr *Value = nullptr;
  if (IsNewQuery)
    Value = makeList(Ctx, Arguments.Parens, {}, withoutConst(Ctx, T));
  else if (Values.size() == 1 && isConversion(Ctx, T, *Values.front()))
    Value = convertUnchecked(Ctx, Values.front(), T);
  else
    Value = checkList(Ctx, T, Arguments.Parens, Values);
  if (Value->containsErrors())
    return Value;
  return CXXFunctionalCastExpr::Create(
      Ctx.AST, withoutConst(Ctx, T), VK_PRValue,
      Ctx.AST.getTrivialTypeSourceInfo(T, TypeLoc), CK_NoOp, Value, nullptr,
      FPOptionsOverride(), Arguments.Parens.getBegin(),
      Arguments.Parens.getEnd());
}

} // namespace hlslspv::sema
