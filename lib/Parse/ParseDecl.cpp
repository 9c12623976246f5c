/// Declarations: which kind comes next, variables, buffers and namespaces.

#include "Dependence.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::parse {

/// Whether `{ name = value; ... }` is next, and no list of values in C++'s way.
static bool atStateBlock(const Parser &P) {
  return P.at(tok::l_brace) &&
         (P.peek(1).is(tok::r_brace) ||
          P.peek(lookPastBrackets(P, 0) - 2).is(tok::semi));
}

/// Skips the states that the effects framework gave a variable, and the
/// contents of a subobject.
static bool skipEffectState(Parser &P, QualType Type) {
  ObjectInfo Object =
      Type.isNull() ? ObjectInfo()
                    : objectInfo(QualType(Type->getBaseElementTypeUnsafe(), 0));
  bool IsAssigned =
      Object && P.at(tok::equal) &&
      (P.peek(1).Meaning == Word::SamplerState || Object->isIgnored());
  if (!IsAssigned && !(Object ? P.at(tok::l_brace) : atStateBlock(P)))
    return false;
  if (!Object.is(ObjectKind::Subobject))
    P.Ctx.report(P.loc(), diag::warn_syntax_effects) << "an object's state";
  while (!P.peek().isOneOf(tok::semi, tok::comma, tok::eof)) {
    if (P.at(tok::l_brace) || P.at(tok::l_paren))
      P.skipBrackets();
    else
      P.consume();
  }
  return true;
}

VarDecl *parseVariable(Parser &P, sema::Declarator &D, bool IsVisible) {
  auto Declare = [&] {
    return IsVisible ? sema::declareVariable(P.Ctx, D)
                     : sema::createVariable(P.Ctx, D);
  };
  auto ParseValue = [&]() -> Expr * {
    if (skipEffectState(P, D.Type) || !P.consumeIf(tok::equal))
      return nullptr;
    if (!D.Scope)
      return parseInitializer(P);
    sema::ContextScope Inside(P.Ctx, D.Scope);
    return parseInitializer(P);
  };
  if (D.Scope) {
    sema::ContextScope Inside(P.Ctx, D.Scope);
    parseArraySizes(P, D);
  } else {
    parseArraySizes(P, D);
  }
  parseAnnotations(P, D.Attributes);
  VarDecl *Var = D.Spec.IsAuto ? nullptr : Declare();
  Expr *Init = ParseValue();
  if (D.Spec.IsAuto) {
    D.Type = sema::deduceAutoType(P.Ctx, D, Init);
    D.IsDependent =
        Init && isInTemplate(P) && sema::isTypeDependent(P.Ctx, Init);
    Var = Declare();
  }
  noteTypeDependence(P, D, Var);
  sema::finishVariable(P.Ctx, Var, Init);
  return Var;
}

static Decl *parseField(Parser &P, sema::Declarator &D) {
  parseArraySizes(P, D);
  parseAnnotations(P, D.Attributes);
  Expr *Width = nullptr;
  if (P.at(tok::colon)) {
    P.requireVersion(HLSLVersion::HLSL2021, "bit-fields");
    P.consume();
    Width = parseConditional(P);
    parseAnnotations(P, D.Attributes);
  }
  if (P.consumeIf(tok::equal)) {
    P.Ctx.report(P.previousLoc(), diag::err_decl_field_initializer);
    parseInitializer(P);
  }
  return sema::declareField(P.Ctx, D, Width);
}

/// Whether the `;` after a struct's body is missing, so that what looks like a
/// declarator is the next declaration.
static bool endsWithoutSemicolon(Parser &P, const sema::DeclSpec &Spec) {
  return Spec.OwnedTag &&
         (!P.at(tok::identifier) || P.peek(1).is(tok::identifier)) &&
         (P.peek().isAtStartOfLine() || P.at(tok::r_brace));
}

/// Marks the aliases and constants that stand for something dependent. To DXC,
/// every static member of a template does.
static DeclList noteDependence(Parser &P, TokenIndex Start, DeclList Decls) {
  if (!isInTemplate(P))
    return Decls;
  for (const Decl *D : Decls) {
    const auto *Var = dyn_cast_or_null<VarDecl>(D);
    bool IsAliasOrConstant = Var ? Var->getType().isConstQualified()
                                 : isa_and_nonnull<TypedefNameDecl>(D);
    if ((Var && Var->isStaticDataMember()) ||
        (IsAliasOrConstant && isDependentSince(P, Start)))
      sema::markDependent(P.Ctx, D);
  }
  return Decls;
}

/// Specifiers and a list of declarators, or one function with its body.
static DeclList parseSimpleDeclaration(Parser &P, sema::DeclSpec &Spec) {
  parseSpecifiers(P, Spec);
  DeclList Decls;
  if (Spec.OwnedTag)
    Decls.push_back(Spec.OwnedTag);
  if (P.at(tok::semi) || endsWithoutSemicolon(P, Spec)) {
    if (Spec.OwnedTag) {
      if (auto *Record = dyn_cast<CXXRecordDecl>(Spec.OwnedTag);
          Record && !Record->getIdentifier() && !Spec.IsTypedef &&
          P.at(tok::semi))
        sema::declareAnonymousStruct(P.Ctx, Record);
      sema::applyAttributes(P.Ctx, Spec.OwnedTag, Spec.Attributes);
      Spec.OwnedTag->setFreeStanding();
    }
    P.expectSemicolon("the declaration");
    return Decls;
  }
  bool IsField =
      P.Ctx.CurContext->isRecord() && !Spec.IsStatic && !Spec.IsTypedef;
  do {
    sema::Declarator D{Spec};
    if (!IsField || !P.at(tok::colon))
      parseDeclaratorName(P, D);
    if (P.failed())
      break;
    bool IsFunction = P.at(tok::l_paren) || (D.Name && !D.Name.isIdentifier());
    if (Spec.IsAuto && (IsFunction || IsField || Spec.IsTypedef))
      P.Ctx.report(Spec.TypeLoc, diag::err_decl_auto_initializer);
    if (Spec.IsTypedef) {
      parseArraySizes(P, D);
      Decls.push_back(sema::declareTypedef(P.Ctx, D));
    } else if (!IsFunction) {
      Decls.push_back(IsField ? parseField(P, D) : parseVariable(P, D));
    } else if (parseFunction(P, D)) {
      return Decls;
    }
  } while (P.consumeIf(tok::comma));
  P.expectSemicolon("the declaration");
  return Decls;
}

/// Reports What unless the current context is a namespace, buffer or the unit.
static bool checkAtFileScope(Parser &P, StringRef What) {
  if (P.Ctx.CurContext->getRedeclContext()->isFileContext())
    return true;
  P.Ctx.report(P.loc(), diag::err_decl_misplaced) << What;
  P.fail();
  return false;
}

/// `{ declarations }`. Returns the location of the closing brace.
static SourceLocation parseMembers(Parser &P, DeclContext *Owner) {
  sema::ContextScope Inside(P.Ctx, Owner);
  P.expect(tok::l_brace);
  parseDeclarations(P);
  return P.expect(tok::r_brace);
}

static void parseBuffer(Parser &P, sema::AttributeList &Attributes) {
  if (!checkAtFileScope(P, "a buffer"))
    return;
  const Token &Keyword = P.consume();
  SourceLocation NameLoc = P.loc();
  IdentifierInfo *Id = P.expectIdentifier();
  parseAnnotations(P, Attributes);
  if (P.failed())
    return;
  llvm::erase_if(Attributes, [](const Attribute *A) {
    return A->kind() == AttrKind::Semantic;
  });
  auto *Buffer = HLSLBufferDecl::Create(
      P.AST, P.Ctx.CurContext, Keyword.is(tok::kw_cbuffer),
      Keyword.getLocation(), Id, NameLoc, P.loc());
  sema::applyAttributes(P.Ctx, Buffer, Attributes);
  sema::addToScope(P.Ctx, Buffer);
  Buffer->setRBraceLoc(parseMembers(P, Buffer));
}

static NamespaceDecl *parseNamespaceName(Parser &P) {
  Name N = parseName(P, NameUse::Type);
  if (N.IsInvalid)
    return nullptr;
  if (N.Found.empty()) {
    reportUnknownName(P, N, false);
    return nullptr;
  }
  auto *Namespace = dyn_cast<NamespaceDecl>(N.Found.front());
  if (!Namespace)
    P.Ctx.report(N.Loc, diag::err_name_not_a_namespace) << N.Id;
  return Namespace;
}

/// What follows `namespace`: `A::B {...}` or `A = B;`.
static void parseNamespace(Parser &P, SourceLocation Keyword) {
  Nested Guard(P);
  SourceLocation NameLoc = P.loc();
  IdentifierInfo *Id = P.at(tok::l_brace) ? nullptr : P.expectIdentifier();
  if (P.consumeIf(tok::equal)) {
    if (NamespaceDecl *Target = parseNamespaceName(P)) {
      auto *Alias =
          NamespaceAliasDecl::Create(P.AST, P.Ctx.CurContext, Keyword, NameLoc,
                                     Id, {}, P.previousLoc(), Target);
      // It may be repeated, as in a header without a guard.
      auto IsSame = [&](const NamedDecl *Old) {
        const auto *Other = dyn_cast<NamespaceAliasDecl>(Old);
        return Other && declaresSameEntity(Other->getNamespace(), Target);
      };
      if (llvm::none_of(sema::lookupRedeclarations(P.Ctx, Id), IsSame) &&
          sema::checkNameIsFree(P.Ctx, Alias))
        sema::addToScope(P.Ctx, Alias);
    }
    P.expectSemicolon("the declaration");
    return;
  }
  if (P.failed() || !checkAtFileScope(P, "a namespace"))
    return;
  NamespaceDecl *Namespace =
      sema::declareNamespace(P.Ctx, Keyword, Id, NameLoc);
  if (P.consumeIf(tok::coloncolon)) {
    sema::ContextScope Inside(P.Ctx, Namespace);
    parseNamespace(P, Keyword);
  } else {
    parseMembers(P, Namespace);
  }
  Namespace->setRBraceLoc(P.previousLoc());
}

/// Null after an error.
static Decl *parseUsing(Parser &P, sema::DeclSpec &Spec) {
  SourceLocation Begin = P.consume().getLocation();
  if (P.at(tok::identifier) &&
      (P.peek(1).is(tok::equal) || atDoubleBracket(P, 1))) {
    const Token &Alias = P.consume();
    parseAttributes(P, Spec.Attributes);
    P.expect(tok::equal);
    Spec.IsTypedef = true;
    parseSpecifiersWithoutAuto(P, Spec);
    sema::Declarator D{.Spec = Spec,
                       .Type = parseArraySizes(P, Spec.Type),
                       .Name = Alias.getIdentifierInfo(),
                       .Loc = Alias.getLocation()};
    return sema::declareTypedef(P.Ctx, D, /*IsAlias=*/true);
  }
  sema::rejectAttributes(P.Ctx, Spec.Attributes);
  if (P.consumeIf(tok::kw_namespace)) {
    NamespaceDecl *Namespace = parseNamespaceName(P);
    return Namespace ? sema::declareUsingDirective(P.Ctx, P.rangeFrom(Begin),
                                                   Namespace)
                     : nullptr;
  }
  P.consumeIf(tok::kw_typename);
  Name N = parseName(P, NameUse::Declarator);
  if (!N.IsInvalid && !N.Scope)
    P.expect(tok::coloncolon);
  if (N.IsInvalid || P.failed())
    return nullptr;
  N.Found = sema::lookupQualified(P.Ctx, N.Scope, N.Id);
  if (!N.Found.empty())
    return sema::declareUsing(P.Ctx, P.rangeFrom(Begin), N.Qualifier, N.Found);
  reportUnknownName(P, N, false);
  return nullptr;
}

static Decl *parseStaticAssert(Parser &P) {
  SourceLocation Begin = P.consume().getLocation();
  P.expect(tok::l_paren);
  Expr *Condition = parseConditional(P);
  Expr *Message = nullptr;
  if (P.consumeIf(tok::comma)) {
    if (!P.at(tok::string_literal))
      P.failExpecting("a string");
    Message = parseConditional(P);
  }
  return sema::declareStaticAssert(P.Ctx, {Begin, P.expect(tok::r_paren)},
                                   Condition, Message);
}

static void skipTechnique(Parser &P) {
  P.Ctx.report(P.consume().getLocation(), diag::warn_syntax_effects)
      << "a technique";
  while (!P.at(tok::l_brace) && !P.at(tok::eof))
    P.consume();
  P.skipBrackets();
}

DeclList parseDeclaration(Parser &P, sema::DeclSpec Spec) {
  if (Spec.Begin.isInvalid())
    Spec.Begin = P.loc();
  parseAttributes(P, Spec.Attributes);
  TokenIndex Start = P.position();
  switch (P.peek().getKind()) {
  case tok::kw_cbuffer:
  case tok::kw_tbuffer:
    parseBuffer(P, Spec.Attributes);
    return {};
  case tok::kw_using:
  case tok::kw_static_assert: {
    Decl *D = P.at(tok::kw_using) ? parseUsing(P, Spec) : parseStaticAssert(P);
    P.expectSemicolon("the declaration");
    return D ? noteDependence(P, Start, {D}) : DeclList{};
  }
  case tok::kw_namespace:
    parseNamespace(P, P.consume().getLocation());
    break;
  case tok::kw_template:
    parseTemplateDeclaration(P);
    break;
  case tok::semi:
    P.consume();
    break;
  default:
    if (!P.at(Word::Technique) || !P.Ctx.CurContext->isFileContext())
      return noteDependence(P, Start, parseSimpleDeclaration(P, Spec));
    skipTechnique(P);
  }
  sema::rejectAttributes(P.Ctx, Spec.Attributes);
  return {};
}

void parseDeclarations(Parser &P) {
  Nested Guard(P);
  while (!P.at(tok::r_brace) && !P.at(tok::eof)) {
    TokenIndex Start = P.begin();
    auto *Record = dyn_cast<CXXRecordDecl>(P.Ctx.CurContext);
    if (!Record || !parseSpecialMember(P))
      parseDeclaration(P);
    // A member may be lost, and its uses are no new mistakes.
    if (Record && P.failed())
      Record->setInvalidDecl();
    P.recover(Start);
  }
}

} // namespace hlslspv::parse
