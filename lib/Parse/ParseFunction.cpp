/// Functions' signatures, and when their bodies are parsed.

#include "Outline.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Expressions.h"

using namespace clang;

namespace hlslspv::parse {

/// In a template, a default that does not suit the template's arguments is no
/// error: the parameter goes without it.
static Expr *parseDefaultArgument(Parser &P, QualType Type) {
  if (sema::getCurrentBindings(P.Ctx).empty() || Type.isNull())
    return parseInitializer(P);
  TokenIndex Start = P.position();
  Outliner(P, {}).skipOperand(/*EndsAtAngle=*/false);
  sema::SFINAETrap Trap(P.Ctx);
  Parser Trial(P.In, Start);
  Expr *Value = sema::checkInitializer(P.Ctx, Type, parseInitializer(Trial));
  return Trap.hasErrorOccurred() ? nullptr : Value;
}

static ParmVarDecl *parseParameter(Parser &P) {
  if (P.at(tok::ellipsis))
    P.failUnsupported("variadic functions");
  sema::DeclSpec Spec;
  parseSpecifiers(P, Spec);
  if (Spec.IsAuto)
    P.Ctx.report(Spec.TypeLoc, diag::err_decl_auto_initializer);
  sema::Declarator D{Spec};
  if (P.at(tok::identifier)) {
    D.Loc = P.loc();
    D.Name = P.consume().getIdentifierInfo();
  } else if (P.at(tok::l_paren)) {
    parseDeclaratorName(P, D);
  }
  D.Type = parseArraySizes(P, D.Type);
  parseAnnotations(P, D.Attributes);
  return sema::createParameter(
      P.Ctx, D,
      P.consumeIf(tok::equal) ? parseDefaultArgument(P, D.Type) : nullptr);
}

FunctionDecl *parseSignature(Parser &P, sema::Declarator &D) {
  SmallVector<ParmVarDecl *, 8> Parameters;
  {
    Nested Guard(P);
    sema::ContextScope Inside(P.Ctx, D.Scope ? D.Scope : P.Ctx.CurContext);
    P.expect(tok::l_paren);
    if (P.at(tok::kw_void) && P.peek(1).is(tok::r_paren))
      P.consume();
    if (!P.at(tok::r_paren))
      do
        Parameters.push_back(parseParameter(P));
      while (P.consumeIf(tok::comma));
    P.expect(tok::r_paren);
  }
  D.Type = parseArraySizes(P, D.Type);
  D.IsConstMethod = P.consumeIf(tok::kw_const);
  parseAnnotations(P, D.Attributes);
  D.End = P.previousLoc();
  return sema::createFunction(P.Ctx, D, Parameters);
}

bool parseFunction(Parser &P, sema::Declarator &D) {
  // A prototype in a function declares a function of the namespace around it.
  bool IsLocal = P.Ctx.CurFunction != nullptr;
  if (IsLocal && !P.peek(1).is(tok::r_paren) && !isTypeAhead(P, 1)) {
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
  return !sema::getCurrentBindings(P.Ctx).empty() &&
         isa<CXXMethodDecl>(Function) && !Function->getParentFunctionOrMethod();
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

void parseDelayedBodies(Parser &P, ArrayRef<PendingBody> Bodies) {
  for (auto [Function, Start] : Bodies) {
    Parser Body(P.In, Start);
    parseFunctionBody(Body, Function);
  }
}

} // namespace hlslspv::parse
