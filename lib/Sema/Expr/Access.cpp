/// Checks names, members, swizzles and subscripts, and which can be written.
#include "Support.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Swizzle.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Rules.h"
#include "hlslspv/Sema/Typos.h"

using namespace clang;

namespace hlslspv::sema {

Expr *buildRecovery(Context &Ctx, SourceRange Range,
                    ArrayRef<Expr *> Children) {
  return RecoveryExpr::Create(Ctx.AST, Ctx.AST.DependentTy, Range.getBegin(),
                              Range.getEnd(), Children);
}

/// A part of a read-only value is read-only.
static QualType getPartType(QualType Part, const Expr &Whole) {
  return Whole.isLValue() && Whole.getType().isConstQualified()
             ? Part.withConst()
             : Part;
}

Expr *makeDeclRef(Context &Ctx, ValueDecl &D, const NameReference &Name) {
  D.setReferenced();
  ExprValueKind Kind = isa<EnumConstantDecl>(D) ? VK_PRValue : VK_LValue;
  // The constructor for a plain name is much the quicker.
  if (!Name.Qualifier && !Name.TemplateArguments)
    return new (Ctx.AST)
        DeclRefExpr(Ctx.AST, &D, /*RefersToEnclosingVariableOrCapture=*/false,
                    D.getType(), Kind, Name.Loc);
  return DeclRefExpr::Create(Ctx.AST, Name.Qualifier, SourceLocation(), &D,
                             /*RefersToEnclosingVariableOrCapture=*/false,
                             Name.Loc, D.getType(), Kind,
                             /*FoundD=*/nullptr, Name.TemplateArguments);
}

static QualType getOwnerType(Context &Ctx, const Decl &Member) {
  const auto *Owner = cast<RecordDecl>(Member.getDeclContext());
  return Owner->isAnonymousStructOrUnion() ? getOwnerType(Ctx, *Owner)
                                           : Ctx.AST.getCanonicalTagType(Owner);
}

/// The part of \p Base that has \p Member as its own.
static Expr *toOwner(Context &Ctx, Expr *Base, const ValueDecl &Member,
                     SourceLocation Loc) {
  const auto *Owner = cast<RecordDecl>(Member.getDeclContext());
  QualType T = Ctx.AST.getCanonicalTagType(Owner);
  if (Owner->isAnonymousStructOrUnion() && !isSameType(Base->getType(), T))
    for (FieldDecl *Field : cast<RecordDecl>(Owner->getParent())->fields())
      if (isSameType(Field->getType(), T))
        return makeMemberRef(Ctx, Base, Loc, *Field,
                             {Field->getDeclName(), Loc});
  return toBase(Ctx, Base, T);
}

Expr *makeMemberRef(Context &Ctx, Expr *Base, SourceLocation DotLoc,
                    ValueDecl &Member, const NameReference &Name) {
  Member.setReferenced();
  Base = toOwner(Ctx, Base, Member, Name.Loc);
  const auto *Field = dyn_cast<FieldDecl>(&Member);
  return MemberExpr::Create(
      Ctx.AST, Base, /*IsArrow=*/false, DotLoc, Name.Qualifier,
      SourceLocation(), &Member, DeclAccessPair::make(&Member, AS_public),
      {Member.getDeclName(), Name.Loc}, Name.TemplateArguments,
      Field ? getPartType(Field->getType(), *Base) : Ctx.AST.BoundMemberTy,
      Field ? Base->getValueKind() : VK_PRValue,
      Field && Field->isBitField() ? OK_BitField : OK_Ordinary, NOUR_None);
}

static Expr *makeThis(Context &Ctx, SourceLocation Loc, bool IsImplicit) {
  const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Ctx.CurFunction);
  if (!Method || Method->isStatic())
    return nullptr;
  QualType T = getOwnerType(Ctx, *Method);
  Expr *This = CXXThisExpr::Create(
      Ctx.AST, Loc, Method->isConst() ? T.withConst() : T, IsImplicit);
  This->setValueKind(VK_LValue);
  return This;
}

Expr *buildThis(Context &Ctx, SourceLocation Loc) {
  if (Expr *This = makeThis(Ctx, Loc, /*IsImplicit=*/false))
    return This;
  Ctx.report(Loc, diag::err_this_outside_method);
  return buildRecovery(Ctx, Loc);
}

Expr *makeImplicitThis(Context &Ctx, const ValueDecl &Member,
                       SourceLocation Loc) {
  QualType Owner = getOwnerType(Ctx, Member);
  Expr *This = makeThis(Ctx, Loc, /*IsImplicit=*/true);
  if (This && (isSameType(This->getType(), Owner) ||
               getBaseDistance(This->getType(), Owner) != 0))
    return This;
  Ctx.report(Loc, diag::err_member_without_object) << &Member << Owner;
  return buildRecovery(Ctx, Loc);
}

/// The variable, field or enumerator among \p Found; null after an error.
static ValueDecl *getValue(Context &Ctx, ArrayRef<NamedDecl *> Found,
                           const NameReference &Name) {
  if (Found.empty() || Found.front()->isInvalidDecl())
    return nullptr;
  NamedDecl *D = Found.front();
  if (!isa<VarDecl, FieldDecl, EnumConstantDecl>(D))
    Ctx.report(Name.Loc, diag::err_name_not_value)
        << Name.Name << (D->getAsFunction() != nullptr);
  else if (Name.TemplateArguments && !isa<VarTemplateSpecializationDecl>(D))
    Ctx.report(Name.Loc, diag::err_name_not_template) << Name.Name;
  else
    return cast<ValueDecl>(D);
  return nullptr;
}

/// Whether a method of a local struct names a variable of the function around
/// it.
static bool isOutOfReach(const Context &Ctx, const VarDecl &Var,
                         const Expr &Ref) {
  return isa_and_present<CXXMethodDecl>(Ctx.CurFunction) &&
         Var.hasLocalStorage() && Var.getDeclContext()->isFunctionOrMethod() &&
         !Var.getDeclContext()->Equals(Ctx.CurFunction) &&
         Var.getDeclContext()->Encloses(Ctx.CurFunction) &&
         !evaluateConstant(Ref);
}

Expr *buildNameReference(Context &Ctx, const NameReference &Name) {
  ValueDecl *D = getValue(Ctx, Name.Found, Name);
  if (!D)
    return buildRecovery(Ctx, Name.Loc);
  if (isa<FieldDecl>(D)) {
    Expr *This = makeImplicitThis(Ctx, *D, Name.Loc);
    return This->containsErrors() ? This
                                  : makeMemberRef(Ctx, This, {}, *D, Name);
  }
  Expr *Ref = makeDeclRef(Ctx, *D, Name);
  if (const auto *Var = dyn_cast<VarDecl>(D);
      Var && isOutOfReach(Ctx, *Var, *Ref)) {
    Ctx.report(Name.Loc, diag::err_local_of_other_function) << Var;
    return recover(Ctx, Ref);
  }
  return Ref;
}

LookupResult findMembers(Context &Ctx, const Expr &Base,
                         const NameReference &Name) {
  const CXXRecordDecl *Record = Base.getType()->getAsCXXRecordDecl();
  if (Record && !requireCompleteType(Ctx, Base.getType(), Name.Loc))
    return {};
  Suggestion Near;
  if (Record) {
    Record = Record->getDefinition();
    // `Object.Base::Name` looks in that base.
    if (NestedNameSpecifier Scope = Name.Qualifier.getNestedNameSpecifier())
      if (const CXXRecordDecl *Named = Scope.getAsRecordDecl();
          Named && Record->isDerivedFrom(Named))
        Record = Named->getDefinition();
    LookupResult Found = lookupMember(Ctx, Record, Name.Name);
    if (!Found.empty() || Record->isInvalidDecl())
      return Found;
    Near = suggestName(Ctx, Name.Name.getAsString(), Name.Loc, NameRole::Member,
                       Record);
  }
  Ctx.report(Name.Loc, diag::err_member_missing)
      << withoutConst(Ctx, Base.getType()) << Name.Name << Near
      << Base.getSourceRange();
  return {};
}

Expr *afterIgnoredBase(Context &Ctx, Expr *Base, Expr *Result) {
  if (!Base->HasSideEffects(Ctx.AST))
    return Result;
  return buildBinary(Ctx, BO_Comma, Base->getEndLoc(), Base, Result);
}

/// \p Accessor in lower case, with all letters from the set of its first one;
/// GLSL's `stpq` and the common `uv` become `xyzw`.
static std::string respellVectorSwizzle(StringRef Accessor) {
  constexpr llvm::StringLiteral Known = "xyzwrgbastpquv";
  std::string Letters = Accessor.lower();
  size_t Set = Known.find(Letters.front()) / 4 == 1 ? 4 : 0;
  for (char &Letter : Letters)
    if (size_t Position = Known.find(Letter); Position != StringRef::npos)
      Letter = Known[Set + (Position % 4)];
  return Letters;
}

/// Adds the `_` or `_m` that a matrix's pairs of digits lack.
static std::string respellMatrixSwizzle(StringRef Accessor) {
  bool FromZero = Accessor.contains_insensitive('m') || Accessor.contains('0');
  SmallVector<StringRef, 4> Pairs;
  Accessor.split(Pairs, '_', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  std::string Result;
  for (StringRef Pair : Pairs) {
    // In `_m00_11`, nothing says whether `_11` counts from zero.
    if (Pair.consume_front_insensitive("m") !=
        Accessor.contains_insensitive('m'))
      return "";
    Result += (FromZero ? "_m" : "_") + Pair.str();
  }
  return Result;
}

static void reportSwizzle(Context &Ctx, const Expr &Base, StringRef Accessor,
                          Swizzle::ErrorKind Error, SourceLocation Loc) {
  Shape S = getShape(Base.getType());
  std::string Meant = S.isMatrix() ? respellMatrixSwizzle(Accessor)
                                   : respellVectorSwizzle(Accessor);
  bool Helps = !Meant.empty() && parseSwizzle(Meant, S).Error == Swizzle::Valid;
  Ctx.report(Loc, diag::err_swizzle_invalid)
      << Accessor << unsigned{Error} << withoutConst(Ctx, Base.getType())
      << Helps << Meant;
}

static Expr *buildSwizzle(Context &Ctx, Expr *Base, Shape S,
                          IdentifierInfo &Accessor, SourceLocation Loc) {
  Swizzle Parsed = parseSwizzle(Accessor.getName(), S);
  if (Parsed.Error != Swizzle::Valid) {
    reportSwizzle(Ctx, *Base, Accessor.getName(), Parsed.Error, Loc);
    return nullptr;
  }
  unsigned Size = Parsed.Indices.size();
  Shape Result = Shape::vector(S.Element, Size);
  // To DXC, a swizzled scalar is a vector first.
  if (Size > 1 || S.isScalar())
    Result = getComposedShape(Result);
  QualType T =
      getType(Ctx.AST, Size == 1 ? Shape::scalar(Result.Element) : Result);
  return new (Ctx.AST) ExtVectorElementExpr(
      getPartType(T, *Base), Base->getValueKind(), Base, Accessor, Loc);
}

/// Null after an error.
static Expr *checkMember(Context &Ctx, Expr *Base, SourceLocation DotLoc,
                         const NameReference &Name) {
  QualType T = Base->getType();
  IdentifierInfo *Identifier = Name.Name.getAsIdentifierInfo();
  if (Identifier && !Name.TemplateArguments) {
    if (Shape S = getShape(T))
      return buildSwizzle(Ctx, Base, S, *Identifier, Name.Loc);
    if (isObjectType(T))
      return buildObjectMember(Ctx, Base, Identifier->getName(), Name.Loc);
    if (const ConstantArrayType *Array = Ctx.AST.getAsConstantArrayType(T);
        Array && Identifier->isStr("Length") &&
        !isAtLeast(Ctx, HLSLVersion::HLSL2017))
      return afterIgnoredBase(
          Ctx, Base,
          IntegerLiteral::Create(Ctx.AST, Array->getSize().zextOrTrunc(32),
                                 Ctx.AST.UnsignedIntTy, Name.Loc));
  }
  ValueDecl *Member = getValue(Ctx, findMembers(Ctx, *Base, Name), Name);
  if (!Member)
    return nullptr;
  if (isa<FieldDecl>(Member))
    return makeMemberRef(Ctx, Base, DotLoc, *Member, Name);
  return afterIgnoredBase(Ctx, Base, makeDeclRef(Ctx, *Member, Name));
}

Expr *buildMember(Context &Ctx, Expr *Base, SourceLocation DotLoc,
                  const NameReference &Name) {
  if (!Base->containsErrors())
    if (Expr *Member =
            checkMember(Ctx, lookThroughView(Ctx, Base), DotLoc, Name))
      return Member;
  return buildRecovery(Ctx, {Base->getBeginLoc(), Name.Loc}, Base);
}

/// A 32-bit or 64-bit integer, or null after an error.
static Expr *checkIndex(Context &Ctx, Expr *Index) {
  Shape S = getShape(Index->getType());
  if (S.size() != 1 || Index->getType()->isScopedEnumeralType()) {
    Ctx.report(Index->getExprLoc(), diag::err_subscript_index)
        << withoutConst(Ctx, Index->getType()) << Index->getSourceRange();
    return nullptr;
  }
  ScalarKind Kind = isFloat(S.Element)
                        ? ScalarKind::UInt
                        : getCommonKind(S.Element, ScalarKind::Int);
  return convertUnchecked(Ctx, Index, getScalarType(Ctx.AST, Kind));
}

/// Null after an error.
static Expr *checkSubscript(Context &Ctx, Expr *Base, Expr *Index,
                            SourceRange Brackets) {
  QualType T = Base->getType();
  QualType Element;
  if (Shape S = getShape(T); S.isVector() || S.isMatrix()) {
    Element =
        getType(Ctx.AST, S.isMatrix() ? Shape::vector(S.Element, S.Columns)
                                      : Shape::scalar(S.Element));
  } else if (const ArrayType *Array = Ctx.AST.getAsArrayType(T);
             Array && !isStringType(T)) {
    Element = Array->getElementType();
  } else if (isObjectType(T)) {
    return buildObjectSubscript(Ctx, Base, Index, Brackets.getEnd());
  } else if (Expr *Call = buildOverloadedOperator(Ctx, OO_Subscript, Brackets,
                                                  {Base, Index})) {
    return Call;
  } else {
    Ctx.report(Brackets.getBegin(), diag::err_subscript_base)
        << withoutConst(Ctx, T) << Base->getSourceRange();
    return nullptr;
  }
  Index = checkIndex(Ctx, Index);
  if (!Index)
    return nullptr;
  auto *Subscript = new (Ctx.AST)
      ArraySubscriptExpr(Base, Index, getPartType(Element, *Base),
                         Base->getValueKind(), OK_Ordinary, Brackets.getEnd());
  noteSubscript(Ctx, *Subscript);
  return Subscript;
}

Expr *buildSubscript(Context &Ctx, Expr *Base, Expr *Index,
                     SourceRange Brackets) {
  if (!anyHasErrors({Base, Index}))
    if (Expr *Element =
            checkSubscript(Ctx, lookThroughView(Ctx, Base), Index, Brackets))
      return Element;
  return buildRecovery(Ctx, {Base->getBeginLoc(), Brackets.getEnd()},
                       {Base, Index});
}

bool checkModifiable(Context &Ctx, const Expr *E) {
  if (E->containsErrors())
    return false;
  if (!E->isLValue() || isStringType(E->getType())) {
    Ctx.report(E->getExprLoc(), diag::err_write_temporary)
        << E->getSourceRange();
    return false;
  }
  if (E->getType().getCanonicalType().isConstQualified()) {
    Ctx.report(E->getExprLoc(), diag::err_write_const)
        << E->getType() << E->getSourceRange();
    return false;
  }
  for (const Expr *Part = E; Part; Part = getAccessBase(*Part)) {
    if (const auto *Access = dyn_cast<ExtVectorElementExpr>(Part);
        Access && getSwizzle(*Access).hasDuplicates()) {
      Ctx.report(Access->getAccessorLoc(), diag::err_write_repeated_component)
          << Access->getAccessor().getName();
      return false;
    }
    const auto *Ref = dyn_cast<DeclRefExpr>(Part);
    if (const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
        Var && isUniform(*Var)) {
      Ctx.report(Ref->getLocation(), diag::err_write_uniform)
          << Var << E->getSourceRange();
      return false;
    }
  }
  return true;
}

} // namespace hlslspv::sema
