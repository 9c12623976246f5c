/// Parses a translation unit, and parses parts of it again for templates.

#include "Parser.h"
#include "hlslspv/Sema/OutputParameters.h"
#include "hlslspv/Sema/Rules.h"
#include "hlslspv/Support/Recovery.h"
#include "clang/AST/ASTConsumer.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

/// Each replay has a cursor of its own, so the one that asked is undisturbed.
class Replayer final : public sema::TokenReplayer {
public:
  explicit Replayer(Input &In) : In(In) {}

  QualType replayType(TokenIndex Start) override {
    Parser P(In, Start);
    sema::DeclSpec Spec{.IsTypedef = true};
    // An alias starts at its attributes, which need a declaration to hold them.
    parseAttributes(P, Spec.Attributes);
    P.consumeIf(tok::equal);
    parseSpecifiersWithoutAuto(P, Spec);
    QualType Type = parseArraySizes(P, Spec.Type);
    if (Type.isNull() || Spec.Attributes.empty())
      return Type;
    auto *Holder = TypedefDecl::Create(P.AST, P.Ctx.CurContext, Spec.Begin,
                                       Spec.Begin, &P.AST.Idents.get("alias"),
                                       P.AST.getTrivialTypeSourceInfo(Type));
    sema::applyAttributes(P.Ctx, Holder, Spec.Attributes);
    return P.AST.getTypedefType(ElaboratedTypeKeyword::None, std::nullopt,
                                Holder);
  }

  std::optional<TemplateArgumentLoc> replayArgument(TokenIndex Start) override {
    Parser P(In, Start);
    return parseTemplateArgument(P);
  }

  bool replayArguments(TokenIndex Start,
                       TemplateArgumentListInfo &Out) override {
    Parser P(In, Start);
    const TemplateArgumentListInfo *Arguments = parseTemplateArguments(P);
    if (Arguments)
      Out = *Arguments;
    return Arguments != nullptr;
  }

  FunctionDecl *replaySignature(TokenIndex Start, TokenIndex &Body) override {
    Parser P(In, Start);
    sema::DeclSpec Spec;
    parseSpecifiers(P, Spec);
    sema::Declarator D{Spec};
    parseDeclaratorName(P, D);
    FunctionDecl *Function = parseSignature(P, D);
    Body = P.position();
    return P.failed() ? nullptr : Function;
  }

  void replayBody(TokenIndex Start, FunctionDecl *Function) override {
    Parser P(In, Start);
    parseFunctionBody(P, Function);
  }

  void replayRecord(TokenIndex Start, CXXRecordDecl *Record) override {
    Parser P(In, Start);
    parseRecordDefinition(P, Record);
  }

  VarDecl *replayVariable(TokenIndex Start) override {
    Parser P(In, Start);
    sema::DeclSpec Spec;
    parseSpecifiers(P, Spec);
    // A template has no single place in the constant buffer of globals.
    Spec.IsStatic = true;
    sema::Declarator D{Spec};
    parseDeclaratorName(P, D);
    if (P.at(tok::less))
      parseTemplateArguments(P);
    return parseVariable(P, D, /*IsVisible=*/false);
  }

  void replayDeclaration(TokenIndex Start) override {
    Parser P(In, Start);
    parseDeclaration(P);
  }

private:
  Input &In;
};

} // namespace

static void parseUnit(Input &In) {
  Parser P(In, 0);
  for (parseDeclarations(P); !P.at(tok::eof); parseDeclarations(P)) {
    In.Ctx.report(P.loc(), diag::err_syntax_extra_brace);
    In.OpenBraces = P.countOpenBraces() + 1;
    P.consume();
  }
}

} // namespace hlslspv::parse

void hlslspv::parseTranslationUnit(Preprocessor &PP, ASTContext &AST,
                                   Diagnostics &Diags, const Options &Opts,
                                   ASTConsumer &Consumer,
                                   const ParseHooks &Hooks) {
  Reclaimable<sema::Context> OwnedContext(AST, Diags, Opts);
  sema::Context &Ctx = *OwnedContext;
  Reclaimable<parse::Input> OwnedInput(
      Ctx, PP, parse::readTokens(PP, Diags, Hooks.SeeToken), Hooks.Complete,
      Hooks.Refer);
  parse::Input &In = *OwnedInput;
  if (Hooks.ShouldParse && !Hooks.ShouldParse())
    return;
  parse::Replayer Replayer(In);
  sema::setTokenReplayer(Ctx, Replayer);
  parse::parseUnit(In);
  if (!In.IsAbandoned)
    sema::instantiateUsedFunctions(Ctx);
  sema::markAtomicParameters(Ctx);
  if (!In.IsAbandoned)
    sema::checkRules(Ctx);
  sema::checkReadOnlyOperands(Ctx);
  sema::attachBrokenInitializers(Ctx);
  for (Decl *D : AST.getTranslationUnitDecl()->noload_decls())
    if (!D->isImplicit() && !Consumer.HandleTopLevelDecl(DeclGroupRef(D)))
      return;
  Consumer.HandleTranslationUnit(AST);
}
