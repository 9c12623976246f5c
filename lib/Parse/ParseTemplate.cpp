/// Declarations that begin with `template`.

#include "Outline.h"
#include "TemplateBody.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"

using namespace clang;
using hlslspv::sema::TemplateSource;
using hlslspv::sema::WrittenParameter;

namespace hlslspv::parse {

static bool atTypeParameter(const Parser &P) {
  if (!P.at(tok::kw_typename) && !P.at(tok::kw_class))
    return false;
  const Token &After = P.peek(P.peek(1).is(tok::identifier) ? 2 : 1);
  return !After.isOneOf(tok::coloncolon, tok::less);
}

/// `template <...>`. Appends to Parameters.
static void parseHeader(Parser &P, std::vector<WrittenParameter> &Parameters) {
  P.consume();
  P.expect(tok::less);
  if (!atClosingAngle(P))
    do {
      Outliner Outline(P, Parameters);
      WrittenParameter Parameter;
      if (P.at(tok::kw_template)) {
        Nested Guard(P);
        std::vector<WrittenParameter> Inner = Parameters;
        parseHeader(P, Inner);
        if (!P.consumeIf(tok::kw_typename))
          P.expect(tok::kw_class);
        Parameter.Kind = TemplateArgument::Template;
      } else if (atTypeParameter(P)) {
        P.consume();
      } else {
        Parameter.Kind = TemplateArgument::Integral;
        Parameter.Type = P.position();
        Outline.readType();
      }
      if (P.at(tok::ellipsis))
        P.failUnsupported("variadic templates");
      unsigned Open = openParentheses(P);
      Parameter.Loc = P.loc();
      if (P.at(tok::identifier))
        Parameter.Name = P.consume().getIdentifierInfo();
      for (; Open != 0; --Open)
        P.expect(tok::r_paren);
      if (P.consumeIf(tok::equal)) {
        Parameter.Default = P.position();
        Outline.skipArgument();
      }
      Parameters.push_back(Parameter);
      if (Parameter.Default)
        checkDefaultArgument(P, *Parameter.Default, Parameters);
    } while (P.consumeIf(tok::comma));
  expectClosingAngle(P);
}

/// Skips to the end of the declaration. Returns false after a failure.
static bool finishSource(Parser &P, TemplateSource &Source) {
  Source.IsDefinition = Outliner(P, Source.Parameters).skipDeclaration();
  Source.Range.setEnd(P.previousLoc());
  return !P.failed();
}

/// The template of this kind that a specialization names. Fails otherwise.
template <typename TemplateKind>
static TemplateKind *findPrimary(Parser &P, DeclContext *Scope,
                                 DeclarationName Id, SourceLocation Loc) {
  sema::LookupResult Found = Scope ? sema::lookupQualified(P.Ctx, Scope, Id)
                                   : sema::lookupUnqualified(P.Ctx, Id);
  if (!Found.empty() && isa<TemplateKind>(Found.front()))
    return cast<TemplateKind>(Found.front());
  P.Ctx.report(Loc, diag::err_template_not_a_template) << Id;
  P.fail();
  return nullptr;
}

static void parseExplicitClass(Parser &P, ClassTemplateDecl *Template,
                               SourceLocation Loc,
                               ArrayRef<Attribute *> Attributes) {
  const TemplateArgumentListInfo *Arguments = parseTemplateArguments(P);
  CXXRecordDecl *Record = Arguments ? sema::declareExplicitSpecialization(
                                          P.Ctx, Template, Loc, *Arguments)
                                    : nullptr;
  if (Record)
    sema::applyAttributes(P.Ctx, Record, Attributes);
  if (!Record)
    P.fail();
  else if (!P.at(tok::semi))
    parseRecordDefinition(P, Record);
  P.expectSemicolon("the declaration");
}

/// Whether `::` or `<...>::` is next.
static bool continuesQualifier(Parser &P) {
  sema::SFINAETrap Quiet(P.Ctx);
  Parser Ahead(P.In, P.position());
  if (Ahead.at(tok::less))
    Outliner(Ahead, {}).skipArguments();
  return Ahead.at(tok::coloncolon);
}

static void parseClassTemplate(Parser &P, TemplateSource &Source) {
  sema::AttributeList Attributes;
  sema::TagHead Head = parseRecordHead(P, Attributes);
  for (Attribute *A : Attributes)
    if (A->kind() == AttrKind::VkCompact)
      Source.Attributes.push_back(A);
    else
      sema::rejectAttributes(P.Ctx, A);
  if (!Head.Name && !P.at(tok::coloncolon)) {
    P.failExpecting("a name");
    return;
  }
  ClassTemplateDecl *Primary = nullptr;
  if (continuesQualifier(P)) {
    P.seek(P.position() - (Head.Name ? 1 : 0));
    const Name N = parseName(P, NameUse::Declarator);
    if (N.IsInvalid) {
      P.fail();
      return;
    }
    Primary = dyn_cast_or_null<ClassTemplateDecl>(
        sema::lookupTypeOrNamespace(P.Ctx, N.Id, N.Scope));
    if (!Primary) {
      P.failExpecting("a class template");
      return;
    }
    // `struct N::S {...}` defines what N has only declared.
    if (!P.at(tok::less) && !Source.Parameters.empty()) {
      Head.Name = Primary->getIdentifier();
      Head.NameLoc = P.previousLoc();
      Source.Home = std::exchange(Primary, nullptr)->getDeclContext();
    }
  } else if (P.at(tok::less) || Source.Parameters.empty()) {
    Primary =
        findPrimary<ClassTemplateDecl>(P, nullptr, Head.Name, Head.NameLoc);
  }
  if (Primary && Source.Parameters.empty()) {
    parseExplicitClass(P, Primary, Head.NameLoc, Source.Attributes);
    return;
  }
  if (Primary) {
    Source.Arguments = P.position();
    Source.Patterns = Outliner(P, Source.Parameters).readArguments();
  }
  Source.Start = P.position();
  if (!finishSource(P, Source))
    return;
  if (Source.IsDefinition)
    P.expectSemicolon("the declaration");
  else
    sema::rejectAttributes(P.Ctx, Source.Attributes);
  sema::ContextScope Inside(P.Ctx, Source.Home);
  if (Primary)
    sema::declarePartialSpecialization(P.Ctx, Primary, std::move(Source));
  else
    sema::declareClassTemplate(P.Ctx, Head, std::move(Source));
}

static void parseAliasTemplate(Parser &P, TemplateSource &Source) {
  P.consume();
  SourceLocation Loc = P.loc();
  IdentifierInfo *Id = P.expectIdentifier();
  Source.Start = P.position();
  while (atDoubleBracket(P))
    P.skipBrackets();
  P.expect(tok::equal);
  Source.Patterns.push_back(Outliner(P, Source.Parameters).readArgument());
  if (finishSource(P, Source))
    sema::declareAliasTemplate(P.Ctx, Id, Loc, std::move(Source));
}

static bool atClassDeclaration(const Parser &P) {
  return P.peek().isOneOf(tok::kw_struct, tok::kw_class, tok::kw___interface) &&
         (P.peek(1).is(tok::coloncolon) || P.peek(2).isNot(tok::identifier));
}

/// The class template whose member is declared at the cursor, if any. Looks
/// ahead with a cursor of its own, and notes the class's arguments in Source.
static ClassTemplateDecl *findOwnerTemplate(Parser &P, TemplateSource &Source) {
  sema::SFINAETrap Quiet(P.Ctx);
  Parser Ahead(P.In, P.position());
  std::vector<WrittenParameter> Parameters = Source.Parameters;
  if (Ahead.at(tok::kw_template))
    parseHeader(Ahead, Parameters);
  Outliner Outline(Ahead, Parameters);
  sema::DeclSpec Spec;
  if (atClassDeclaration(Ahead)) {
    Ahead.consume();
  } else {
    Outline.skipModifiers(&Spec);
    Outline.skipType();
    Outline.skipModifiers();
    openParentheses(Ahead);
  }
  auto *Owner = dyn_cast_or_null<ClassTemplateDecl>(Outline.readKnownName());
  if (!Owner || !Ahead.at(tok::less))
    return nullptr;
  TokenIndex Start = Ahead.position();
  Outline.skipArguments();
  if (!Ahead.at(tok::coloncolon) || !Outline.mentionsParameter(Start))
    return nullptr;
  Ahead.seek(Start);
  Source.Patterns = Outline.readArguments();
  return Owner;
}

static void parseVariableTemplate(Parser &P, const sema::Declarator &D,
                                  TemplateSource &Source) {
  VarTemplateDecl *Primary = nullptr;
  if (P.at(tok::less)) {
    Primary = findPrimary<VarTemplateDecl>(P, D.Scope, D.Name, D.Loc);
    Source.Arguments = P.position();
    Source.Patterns = Outliner(P, Source.Parameters).readArguments();
  } else if (D.Scope || !D.Name.isIdentifier()) {
    P.expect(tok::l_paren);
  }
  if (!finishSource(P, Source))
    return;
  Source.IsDefinition = true;
  if (Primary)
    sema::declarePartialSpecialization(P.Ctx, Primary, std::move(Source));
  else
    sema::declareVariableTemplate(P.Ctx, D.Name.getAsIdentifierInfo(), D.Loc,
                                  std::move(Source));
}

static void parseFunctionOrVariableTemplate(Parser &P, TemplateSource &Source) {
  Outliner Outline(P, Source.Parameters);
  sema::DeclSpec Spec;
  Spec.Begin = P.loc();
  Outline.skipModifiers(&Spec);
  if (P.at(tok::kw_operator))
    P.failUnsupported("conversion operators");
  Source.Result = Outline.readType();
  sema::Declarator D{Spec};
  parseDeclaratorName(P, D);
  if (P.failed())
    return;
  if (!P.at(tok::l_paren)) {
    parseVariableTemplate(P, D, Source);
    return;
  }
  {
    sema::ContextScope Inside(P.Ctx, D.Scope ? D.Scope : P.Ctx.CurContext);
    Source.Patterns = Outline.readFunctionParameters();
  }
  if (!finishSource(P, Source))
    return;
  // Without its body, a use does not report the mistake again.
  if (Source.IsDefinition && !checkFunctionTemplate(P, D, Source))
    Source.IsDefinition = false;
  sema::declareFunctionTemplate(P.Ctx, D, std::move(Source));
}

/// What follows `template <>`, other than a class.
static void parseExplicitSpecialization(Parser &P, TemplateSource &Source) {
  sema::DeclSpec Spec;
  parseSpecifiers(P, Spec);
  sema::Declarator D{Spec};
  parseDeclaratorName(P, D);
  if (P.failed())
    return;
  sema::LookupResult Found = sema::lookupRedeclarations(P.Ctx, D.Name, D.Scope);
  if (llvm::any_of(Found, llvm::IsaPred<VarTemplateDecl>)) {
    parseVariableTemplate(P, D, Source);
    return;
  }
  // A plain member of a class template is specialized by defining it.
  if (D.Scope && llvm::none_of(Found, llvm::IsaPred<TemplateDecl>)) {
    P.seek(Source.Start);
    parseDeclaration(P);
    return;
  }
  TemplateArgumentListInfo None;
  const TemplateArgumentListInfo *Arguments =
      P.at(tok::less) ? parseTemplateArguments(P) : &None;
  if (!Arguments) {
    P.fail();
    return;
  }
  FunctionDecl *Function = parseSignature(P, D);
  bool HasBody = P.at(tok::l_brace);
  sema::declareExplicitSpecialization(P.Ctx, Function, *Arguments, HasBody);
  if (HasBody)
    parseOrDelayBody(P, Function);
  else
    P.expectSemicolon("the declaration");
}

void parseTemplateDeclaration(Parser &P) {
  Nested Guard(P);
  P.requireVersion(HLSLVersion::HLSL2021, "templates");
  if (P.Ctx.CurFunction ||
      cast<Decl>(P.Ctx.CurContext)->getParentFunctionOrMethod()) {
    P.Ctx.report(P.loc(), diag::err_decl_misplaced) << "a template";
    P.fail();
    return;
  }
  // An explicit instantiation adds nothing to a shader: only uses do.
  if (P.peek(1).isNot(tok::less)) {
    Outliner(P, {}).skipDeclaration();
    return;
  }
  TemplateSource Source;
  Source.Range.setBegin(P.loc());
  Source.Home = P.Ctx.CurContext;
  Source.Bindings = sema::getCurrentBindings(P.Ctx);
  parseHeader(P, Source.Parameters);
  Source.Start = P.position();
  if (P.failed())
    return;
  if (P.at(tok::kw_using)) {
    parseAliasTemplate(P, Source);
  } else if (ClassTemplateDecl *Owner = findOwnerTemplate(P, Source)) {
    // Only so that a default's `=` is not taken for an initializer's.
    if (std::vector<WrittenParameter> Own = Source.Parameters;
        P.at(tok::kw_template))
      parseHeader(P, Own);
    const bool IsClass = atClassDeclaration(P);
    if (!finishSource(P, Source))
      return;
    if (IsClass && Source.IsDefinition)
      P.consumeIf(tok::semi);
    sema::declareOutOfLineMember(P.Ctx, Owner, std::move(Source));
  } else if (atClassDeclaration(P)) {
    parseClassTemplate(P, Source);
  } else if (!Source.Parameters.empty()) {
    parseFunctionOrVariableTemplate(P, Source);
  } else if (P.at(tok::kw_template)) {
    parseTemplateDeclaration(P);
  } else {
    parseExplicitSpecialization(P, Source);
  }
}

} // namespace hlslspv::parse
