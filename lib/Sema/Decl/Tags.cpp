/// Structs, interfaces and enums, and their members.

#include "SizeLimits.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/AttributeChecks.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Declarations.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/Templates.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {

/// The declaration that Head repeats. A second definition repeats nothing, so
/// it is reported as a clash of names.
template <typename TagKind>
static TagKind *findPreviousTag(Context &Ctx, const TagHead &Head,
                                bool IsDefinition) {
  for (NamedDecl *D : lookupRedeclarations(Ctx, Head.Name))
    if (auto *Tag = dyn_cast<TagKind>(D);
        Tag && !(IsDefinition && Tag->getDefinition()))
      return Tag->getMostRecentDecl();
  return nullptr;
}

CXXRecordDecl *declareRecord(Context &Ctx, const TagHead &Head,
                             bool IsDefinition) {
  auto *Previous = findPreviousTag<CXXRecordDecl>(Ctx, Head, IsDefinition);
  auto *Record =
      CXXRecordDecl::Create(Ctx.AST, Head.Kind, Ctx.CurContext, Head.KeywordLoc,
                            Head.NameLoc, Head.Name, Previous);
  if (Previous)
    inheritAttributes(Record, Previous);
  if (Previous || checkNameIsFree(Ctx, Record))
    addToScope(Ctx, Record);
  return Record;
}

void startRecord(Context &Ctx, CXXRecordDecl *Record,
                 ArrayRef<BaseSpecifier> Bases) {
  SmallVector<CXXBaseSpecifier *, 2> Accepted;
  bool HasStruct = Record->isInterface();
  for (auto [Type, Range] : Bases) {
    if (Type.isNull() || !requireCompleteType(Ctx, Type, Range.getBegin()))
      continue;
    const CXXRecordDecl *Base = getStruct(Type);
    if (!Base) {
      Ctx.report(Range.getBegin(), diag::err_decl_bad_base) << Type << Range;
      continue;
    }
    if (!Base->isInterface() && std::exchange(HasStruct, true)) {
      Ctx.report(Range.getBegin(), diag::err_decl_second_base) << Range;
      continue;
    }
    Accepted.push_back(new (Ctx.AST) CXXBaseSpecifier(
        Range, false, false, AS_public,
        Ctx.AST.getTrivialTypeSourceInfo(Type, Range.getBegin()), {}));
  }
  Record->startDefinition();
  if (!Accepted.empty())
    Record->setBases(Accepted.data(), Accepted.size());
}

/// The width as Clang wants it, evaluated. Null after an error.
static Expr *checkBitWidth(Context &Ctx, const Declarator &D, Expr *Width) {
  Shape S = getShape(D.Type);
  if (!S.isScalar() || isFloat(S.Element)) {
    Ctx.report(D.Loc, diag::err_decl_bit_field_type) << D.Type;
    return nullptr;
  }
  std::optional<int64_t> Bits =
      checkIntegerConstant(Ctx, Width, "a bit-field's width");
  if (!Bits)
    return nullptr;
  int64_t Least = D.Name ? 1 : 0;
  if (*Bits < Least || *Bits > getBitWidth(S.Element)) {
    Ctx.report(Width->getExprLoc(), diag::err_decl_bit_field_width)
        << Least << getBitWidth(S.Element) << *Bits;
    return nullptr;
  }
  llvm::APSInt Value = Ctx.AST.MakeIntValue(*Bits, Ctx.AST.IntTy);
  return ConstantExpr::Create(Ctx.AST,
                              IntegerLiteral::Create(Ctx.AST, Value,
                                                     Ctx.AST.IntTy,
                                                     Width->getExprLoc()),
                              APValue(Value));
}

FieldDecl *declareField(Context &Ctx, const Declarator &D, Expr *Width) {
  auto *Record = cast<CXXRecordDecl>(Ctx.CurContext);
  bool IsValid = !D.Type.isNull() && requireCompleteType(Ctx, D.Type, D.Loc);
  QualType Type = IsValid ? D.Type : Ctx.AST.IntTy;
  auto *Field = FieldDecl::Create(
      Ctx.AST, Record, D.Spec.Begin, D.Loc, D.Name.getAsIdentifierInfo(), Type,
      Ctx.AST.getTrivialTypeSourceInfo(Type, D.Spec.TypeLoc),
      IsValid && Width ? checkBitWidth(Ctx, D, Width) : nullptr, false,
      ICIS_NoInit);
  if (!IsValid)
    Field->setInvalidDecl();
  applyAttributes(Ctx, Field, D.Attributes);
  if (Record->isInterface())
    Ctx.report(D.Loc, diag::err_decl_interface_field);
  if (isStringType(Ctx.AST.getBaseElementType(Type)))
    Ctx.report(D.Loc, diag::err_decl_string_placement);
  if (checkNameIsFree(Ctx, Field))
    addToScope(Ctx, Field);
  return Field;
}

static void exposeFields(Context &Ctx, const RecordDecl &Anonymous) {
  for (FieldDecl *Field : Anonymous.fields()) {
    if (Field->isImplicit())
      exposeFields(Ctx, *Field->getType()->getAsRecordDecl());
    else if (Field->getDeclName() && checkNameIsFree(Ctx, Field))
      Ctx.CurContext->makeDeclVisibleInContext(Field);
  }
}

void declareAnonymousStruct(Context &Ctx, CXXRecordDecl *Record) {
  auto *Owner = dyn_cast<CXXRecordDecl>(Ctx.CurContext);
  bool IsPlain = Record->getNumBases() == 0 &&
                 llvm::none_of(Record->decls(), [](const Decl *D) {
                   return D->isFunctionOrFunctionTemplate();
                 });
  if (!Owner || !IsPlain) {
    Ctx.report(Record->getLocation(), diag::err_decl_anonymous_struct)
        << (Owner != nullptr);
    // Uses of the lost fields are no new mistakes.
    if (Owner)
      Owner->setInvalidDecl();
    return;
  }
  // Later stages see an ordinary member, and need a name for it.
  SourceLocation Loc = Record->getLocation();
  DeclSpec Spec;
  Spec.Begin = Spec.TypeLoc = Loc;
  std::string Name =
      "anonymous_" + std::to_string(llvm::range_size(Owner->fields()));
  FieldDecl *Field = declareField(Ctx,
                                  {.Spec = Spec,
                                   .Type = Ctx.AST.getCanonicalTagType(Record),
                                   .Name = &Ctx.AST.Idents.get(Name),
                                   .Loc = Loc},
                                  nullptr);
  if (Field->isInvalidDecl())
    return;
  Field->setImplicit();
  Record->setAnonymousStructOrUnion(true);
  exposeFields(Ctx, *Record);
}

void finishRecord(Context &Ctx, CXXRecordDecl *Record, SourceRange Braces) {
  Record->setBraceRange(Braces);
  Record->completeDefinition();
  if (llvm::any_of(
          Record->fields(),
          [](const FieldDecl *Field) { return Field->isInvalidDecl(); }) ||
      !checkAggregateSize(Ctx, Ctx.AST.getCanonicalTagType(Record),
                          Record->getLocation()))
    Record->setInvalidDecl();
}

EnumDecl *declareEnum(Context &Ctx, const TagHead &Head, bool IsScoped,
                      QualType Underlying, bool IsDefinition) {
  if (!Underlying.isNull()) {
    Shape S = getShape(Underlying);
    if (!S.isScalar() || isFloat(S.Element) || Underlying->isEnumeralType()) {
      Ctx.report(Head.NameLoc, diag::err_decl_enum_base) << Underlying;
      Underlying = {};
    }
  }
  auto *Previous = findPreviousTag<EnumDecl>(Ctx, Head, IsDefinition);
  auto *Enum = EnumDecl::Create(Ctx.AST, Ctx.CurContext, Head.KeywordLoc,
                                Head.NameLoc, Head.Name, Previous, IsScoped,
                                IsScoped, /*IsFixed=*/true);
  QualType Integer = Underlying.isNull()
                         ? Ctx.AST.IntTy
                         : Underlying.getCanonicalType().getUnqualifiedType();
  Enum->setIntegerType(Integer);
  Enum->setPromotionType(Integer);
  if (Previous || checkNameIsFree(Ctx, Enum))
    addToScope(Ctx, Enum);
  if (IsDefinition)
    Enum->startDefinition();
  return Enum;
}

EnumConstantDecl *declareEnumerator(Context &Ctx, IdentifierInfo *Name,
                                    SourceLocation Loc, Expr *Value,
                                    const EnumConstantDecl *Previous) {
  auto *Enum = cast<EnumDecl>(Ctx.CurContext);
  uint64_t Number = Previous ? Previous->getInitVal().getZExtValue() + 1 : 0;
  if (Value)
    Number = checkIntegerConstant(Ctx, Value, "an enumerator's value")
                 .value_or(Number);
  ScalarKind Kind = getShape(Enum->getIntegerType()).Element;
  llvm::APSInt Bits(llvm::APInt(64, Number).trunc(getBitWidth(Kind)),
                    !isSignedInteger(Kind));
  // Until the closing brace, enumerators are integers that later ones can use.
  auto *Enumerator = EnumConstantDecl::Create(
      Ctx.AST, Enum, Loc, Name, Enum->getIntegerType(), Value, Bits);
  if (checkNameIsFree(Ctx, Enumerator))
    addToScope(Ctx, Enumerator);
  return Enumerator;
}

void finishEnum(Context &Ctx, EnumDecl *Enum, SourceRange Braces) {
  QualType Integer = Enum->getIntegerType();
  unsigned Width = getBitWidth(getShape(Integer).Element);
  Enum->setBraceRange(Braces);
  Enum->completeDefinition(Integer, Integer, Width, 0);
  for (EnumConstantDecl *Enumerator : Enum->enumerators())
    Enumerator->setType(Ctx.AST.getCanonicalTagType(Enum));
}

} // namespace hlslspv::sema
