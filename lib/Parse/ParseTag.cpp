/// Structs, classes, interfaces and enums.

#include "Dependence.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {

static void parseTagName(Parser &P, sema::TagHead &Head) {
  if (P.at(tok::identifier)) {
    Head.NameLoc = P.loc();
    Head.Name = P.consume().getIdentifierInfo();
  }
}

sema::TagHead parseRecordHead(Parser &P, sema::AttributeList &Attributes) {
  const Token &Keyword = P.consume();
  TagTypeKind Kind = TagTypeKind::Struct;
  if (Keyword.isNot(tok::kw_struct))
    Kind =
        Keyword.is(tok::kw_class) ? TagTypeKind::Class : TagTypeKind::Interface;
  sema::TagHead Head{Kind, Keyword.getLocation(), nullptr,
                     Keyword.getLocation()};
  parseAttributes(P, Attributes);
  parseTagName(P, Head);
  return Head;
}

/// All members are public in HLSL, whatever is written.
static bool skipAccess(Parser &P) {
  return P.consumeIf(tok::kw_public) || P.consumeIf(tok::kw_protected) ||
         P.consumeIf(tok::kw_private);
}

bool parseSpecialMember(Parser &P) {
  const IdentifierInfo *Own =
      cast<CXXRecordDecl>(P.Ctx.CurContext)->getIdentifier();
  if (skipAccess(P))
    P.expect(tok::colon);
  else if (P.at(tok::tilde))
    P.failUnsupported("destructors");
  else if (P.at(tok::kw_operator))
    P.failUnsupported("conversion operators");
  else if (P.at(tok::identifier) && P.peek().getIdentifierInfo() == Own &&
           P.peek(1).is(tok::l_paren))
    P.failUnsupported("constructors");
  else
    return false;
  return true;
}

void parseRecordDefinition(Parser &P, CXXRecordDecl *Record) {
  if (isInTemplate(P))
    sema::markDependent(P.Ctx, Record);
  SmallVector<sema::BaseSpecifier, 2> Bases;
  if (P.consumeIf(tok::colon))
    do {
      Nested Guard(P);
      // The bases of `struct N::S` see the names of N.
      sema::ContextScope Beside(P.Ctx, Record->getDeclContext());
      skipAccess(P);
      SourceLocation Begin = P.loc();
      TokenIndex Start = P.position();
      QualType Type = parseType(P);
      if (!Type.isNull() && Type->isRecordType() && isDependentSince(P, Start))
        sema::markDependentBase(P.Ctx, Record, Type->getAsCXXRecordDecl());
      Bases.push_back({Type, P.rangeFrom(Begin)});
    } while (P.consumeIf(tok::comma));
  sema::startRecord(P.Ctx, Record, Bases);

  SmallVector<PendingBody, 8> Bodies;
  SourceLocation Open = P.expect(tok::l_brace);
  if (P.failed())
    Record->setInvalidDecl();
  {
    sema::ContextScope Inside(P.Ctx, Record);
    llvm::SaveAndRestore Pending(P.PendingBodies,
                                 P.PendingBodies ? P.PendingBodies : &Bodies);
    parseDeclarations(P);
  }
  sema::finishRecord(P.Ctx, Record, {Open, P.expect(tok::r_brace)});
  parseDelayedBodies(P, Bodies);
}

/// `struct S` or `enum E` as the type of something, where S is known already.
static bool parseReference(Parser &P, sema::DeclSpec &Spec) {
  const Token &Next = P.peek(2);
  if (!P.peek(1).isOneOf(tok::identifier, tok::coloncolon) ||
      Next.isOneOf(tok::l_brace, tok::colon, tok::semi))
    return false;
  if (P.peek(1).is(tok::identifier) &&
      !sema::lookupTypeOrNamespace(P.Ctx, P.peek(1).getIdentifierInfo(),
                                   nullptr))
    return false;
  P.consume();
  Name N = parseName(P, NameUse::Type);
  if (!N.IsType)
    reportUnknownName(P, N, true);
  Spec.Type = N.Type;
  // `struct A::B {...}` defines what A has only declared.
  CXXRecordDecl *Record =
      N.Scope && !N.Type.isNull() ? N.Type->getAsCXXRecordDecl() : nullptr;
  if (Record && !Record->hasDefinition() &&
      !isa<ClassTemplateSpecializationDecl>(Record) && !P.Ctx.CurFunction &&
      (P.at(tok::l_brace) || P.at(tok::colon))) {
    parseRecordDefinition(P, Record);
    Spec.OwnedTag = Record;
  }
  return true;
}

static TagDecl *parseRecord(Parser &P) {
  sema::AttributeList Attributes;
  sema::TagHead Head = parseRecordHead(P, Attributes);
  bool IsDefinition = P.at(tok::l_brace) || P.at(tok::colon);
  // With a `}` to spare, a head that ends its line has lost its `{`.
  if (!IsDefinition)
    IsDefinition = !P.at(tok::semi) && P.peek().isAtStartOfLine() &&
                   P.countOpenBraces() < 0;
  if (!Head.Name && !IsDefinition)
    P.failExpecting("a name or '{'");
  CXXRecordDecl *Record = sema::declareRecord(P.Ctx, Head, IsDefinition);
  sema::applyAttributes(P.Ctx, Record, Attributes);
  if (IsDefinition)
    parseRecordDefinition(P, Record);
  return Record;
}

static void parseEnumerators(Parser &P, EnumDecl *Enum) {
  sema::ContextScope Inside(P.Ctx, Enum);
  SourceLocation Open = P.consume().getLocation();
  const EnumConstantDecl *Previous = nullptr;
  while (P.at(tok::identifier)) {
    const Token &Tok = P.consume();
    Expr *Value = P.consumeIf(tok::equal) ? parseConditional(P) : nullptr;
    Previous = sema::declareEnumerator(P.Ctx, Tok.getIdentifierInfo(),
                                       Tok.getLocation(), Value, Previous);
    if (!P.consumeIf(tok::comma))
      break;
  }
  sema::finishEnum(P.Ctx, Enum, {Open, P.expect(tok::r_brace)});
}

static TagDecl *parseEnum(Parser &P) {
  P.requireVersion(HLSLVersion::HLSL2017, "enums");
  SourceLocation Keyword = P.consume().getLocation();
  bool IsScoped = P.consumeIf(tok::kw_class) || P.consumeIf(tok::kw_struct);
  sema::TagHead Head{TagTypeKind::Enum, Keyword, nullptr, Keyword};
  parseTagName(P, Head);
  QualType Underlying = P.consumeIf(tok::colon) ? parseType(P) : QualType();
  bool IsDefinition = P.at(tok::l_brace);
  if (!IsDefinition && !(Head.Name && P.at(tok::semi)))
    P.expect(tok::l_brace);
  EnumDecl *Enum =
      sema::declareEnum(P.Ctx, Head, IsScoped, Underlying, IsDefinition);
  if (IsDefinition)
    parseEnumerators(P, Enum);
  return Enum;
}

void parseTagSpecifier(Parser &P, sema::DeclSpec &Spec) {
  Nested Guard(P);
  if (P.failed() || parseReference(P, Spec))
    return;
  Spec.OwnedTag = P.at(tok::kw_enum) ? parseEnum(P) : parseRecord(P);
  Spec.Type = P.AST.getCanonicalTagType(Spec.OwnedTag);
}

} // namespace hlslspv::parse
