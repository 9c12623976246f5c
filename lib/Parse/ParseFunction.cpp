/// Functions' signatures, and when their bodies are parsed.

#include "Dependence.h"
#include "Outline.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Expressions.h"

using namespace clang;

namespace hlslspv::parse {

/// In a template, a default that does not suit the template's arguments is no
/// error: the parameter goes without it.
static Expr *parseDefaultArgument(Parser &P, QualType Type) {
  if (!isInTemplate(P) || Type.isNull())
    return parseInitializer(P);
  TokenIndex Start = P.position();
  Outliner(P, {}).skipOperand(/*EndsAtAngle=*/false);
  sema::SFINAETrap Trap(P.Ctx);
  Parser Trial(P.In, Start);
  Expr *Value = sema::checkInitializer(P.Ctx, Type, parseInitializer(Trial));
  return Trap.hasErrorOccurred() ? nullptr : Value;
}

/// \p Function becomes dependent if the parameter is.
static ParmVarDecl *parseParameter(Parser &P, sema::Declarator &Function) {
  if (P.at(tok::ellipsis))
    P.failUnsupported("variadic functions");
  sema::DeclSpec Spec;
  parseSpecifiersWithoutAuto(P, Spec);
  sema::Declarator D{Spec};
  if (P.at(tok::identifier)) {
    D.Loc = P.loc();
    D.Name = P.consume().getIdentifierInfo();
  } else if (P.at(tok::l_paren)) {
    parseDeclaratorName(P, D);
  }
  parseArraySizes(P, D);
  parseAnnotations(P, D.Attributes);
  bool HasDefault = P.consumeIf(tok::equal);
  TokenIndex Start = P.position();
  ParmVarDecl *Param = sema::createParameter(
      P.Ctx, D, HasDefault ? parseDefaultArgument(P, D.Type) : nullptr);
  noteTypeDependence(P, D, Param);
  Function.IsDependent |= D.IsDependent;
  if (P.PendingBodies && P.Ctx.CurContext->isRecord() &&
      Param->hasDefaultArg() && !Param->getDefaultArg()->containsErrors())
    P.PendingBodies->push_back({nullptr, Start, Param});
  return Param;
}

FunctionDecl *parseSignature(Parser &P, sema::Declarator &D) {
  SmallVector<ParmVarDecl *, 8> Parameters;
  {
    Nested Guard(P);
    sema::ContextScope Inside(P.Ctx, D.Scope ? D.Scope : P.Ctx.CurContext);
    closeParentheses(P, D.OpenParentheses);
    P.expect(tok::l_paren);
    if (P.at(tok::kw_void) && P.peek(1).is(tok::r_paren))
      P.consume();
    if (!P.at(tok::r_paren))
      do
        Parameters.push_back(parseParameter(P, D));
      while (P.consumeIf(tok::comma));
    P.expect(tok::r_paren);
  }
  parseArraySizes(P, D);
  D.IsConstMethod = P.consumeIf(tok::kw_const);
  parseAnnotations(P, D.Attributes);
  D.End = P.previousLoc();
  FunctionDecl *Function = sema::createFunction(P.Ctx, D, Parameters);
  noteTypeDependence(P, D, Function);
  return Function;
}

bool parseFunction(Parser &P, sema::Declarator &D) {
  // A prototype in a function declares a function of the namespace around it.
  bool IsLocal = P.Ctx.CurFunction != nullptr;
  if (IsLocal && !areParametersAhead(P)) {
    P.failUnsupported("initialization in parentheses; write '='");
    return false;
  }
  sema::ContextScope Home(
      P.Ctx, IsLocal ? P.Ctx.CurContext->getEnclosingNamespaceContext()
                     : P.Ctx.CurContext);
  FunctionDecl *Function = parseSignature(P, D);
  bool HasBody = P.at(tok::l_brace);
  if (!HasBody && !IsLocal && !P.at(tok::semi) && !P.at(tok::comma) &&
      P.countOpenBraces() < 0)
    P.expect(tok::l_brace);
  if (HasBody && IsLocal) {
    if (P.failMissingBrace(D.Spec.Begin))
      return false;
    P.Ctx.report(D.Loc, diag::err_decl_misplaced) << "a function's body";
    P.fail();
    return false;
  }
  sema::declareFunction(P.Ctx, Function, HasBody);
  if (HasBody)
    parseOrDelayBody(P, Function);
  return HasBody;
}

/// Whether Function is a member of a class template, where a body that does not
/// suit the arguments is an error only if it is used.
static bool isParsedOnUse(Parser &P, const FunctionDecl *Function) {
  return isInTemplate(P) && isa<CXXMethodDecl>(Function) &&
         !Function->getParentFunctionOrMethod();
}

void parseOrDelayBody(Parser &P, FunctionDecl *Function) {
  if (isParsedOnUse(P, Function)) {
    sema::deferBody(P.Ctx, Function, P.position());
  } else if (P.PendingBodies) {
    P.PendingBodies->push_back({Function, P.position()});
  } else {
    parseFunctionBody(P, Function);
    return;
  }
  P.skipBrackets();
}

/// Reads methods' defaults again, now that later members can hide what their
/// names meant at first.
static void reparseDefaults(Parser &P, ArrayRef<PendingBody> Bodies) {
  auto Defaults = llvm::make_filter_range(
      Bodies, [](const PendingBody &Body) { return Body.Parameter; });
  // A default can use only those that are done, so none comes to hold itself.
  SmallVector<Expr *> Earlier;
  for (const PendingBody &Default : Defaults) {
    Earlier.push_back(Default.Parameter->getDefaultArg());
    Default.Parameter->setDefaultArg(nullptr);
  }
  for (auto [Default, First] : llvm::zip(Defaults, Earlier)) {
    ParmVarDecl *Param = Default.Parameter;
    sema::ContextScope Inside(P.Ctx, Param->getDeclContext()->getParent());
    sema::SFINAETrap Trap(P.Ctx);
    Parser Again(P.In, Default.Start);
    sema::DeclSpec Spec;
    ParmVarDecl *Trial = sema::createParameter(
        P.Ctx,
        {.Spec = Spec, .Type = Param->getType(), .Loc = Param->getLocation()},
        parseInitializer(Again));
    Expr *Value = Trap.hasErrorOccurred() ? nullptr : Trial->getDefaultArg();
    Param->setDefaultArg(Value && !Value->containsErrors() ? Value : First);
  }
}

void parseDelayedBodies(Parser &P, ArrayRef<PendingBody> Bodies) {
  reparseDefaults(P, Bodies);
  for (auto [Function, Start, Parameter] : Bodies) {
    if (Parameter)
      continue;
    Parser Body(P.In, Start);
    parseFunctionBody(Body, Function);
  }
}

} // namespace hlslspv::parse
