/// Declarators, and how those in parentheses differ from a constructor's
/// arguments.
///
/// Without pointers, parentheses change nothing in a declarator, so they are
/// only counted.

#include "Dependence.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {

unsigned openParentheses(Parser &P) {
  unsigned Open = 0;
  while (P.consumeIf(tok::l_paren))
    ++Open;
  return Open;
}

void closeParentheses(Parser &P, unsigned &Open) {
  while (Open != 0 && P.consumeIf(tok::r_paren))
    --Open;
}

static void parseQualifiedName(Parser &P, sema::Declarator &D) {
  Name N = parseName(P, NameUse::Declarator);
  if (N.IsInvalid) {
    P.fail();
    return;
  }
  D.Name = N.Id;
  D.Loc = N.Loc;
  if (!N.Scope || N.Scope->isTranslationUnit())
    return;
  if (P.Ctx.CurFunction || isa<EnumDecl>(N.Scope) ||
      !P.Ctx.CurContext->getRedeclContext()->Encloses(N.Scope)) {
    P.Ctx.report(N.Loc, diag::err_decl_misplaced) << "this qualified name";
    P.fail();
    return;
  }
  D.Scope = N.Scope;
  D.Qualifier = N.Qualifier;
}

void parseDeclaratorName(Parser &P, sema::Declarator &D) {
  D.OpenParentheses = openParentheses(P);
  D.Loc = P.loc();
  if (P.at(tok::identifier) && !P.peek(1).isOneOf(tok::coloncolon, tok::less))
    D.Name = P.consume().getIdentifierInfo();
  else
    parseQualifiedName(P, D);
  closeParentheses(P, D.OpenParentheses);
}

QualType parseArraySizes(Parser &P, QualType Element, unsigned Open) {
  closeParentheses(P, Open);
  if (!P.at(tok::l_square) || atDoubleBracket(P)) {
    if (Open != 0)
      P.expect(tok::r_paren);
    return P.failed() ? QualType() : Element;
  }
  Nested Guard(P);
  llvm::SaveAndRestore InArguments(P.InTemplateArguments, false);
  SourceLocation Loc = P.consume().getLocation();
  Expr *Size = P.at(tok::r_square) ? nullptr : parseAssignment(P);
  P.expect(tok::r_square);
  return sema::buildArrayType(P.Ctx, parseArraySizes(P, Element, Open), Size,
                              Loc);
}

void parseArraySizes(Parser &P, sema::Declarator &D) {
  TokenIndex Start = P.position();
  D.Type = parseArraySizes(P, D.Type, std::exchange(D.OpenParentheses, 0));
  if (P.position() != Start)
    D.IsDependent |= isDependentSince(P, Start);
}

unsigned lookPastBrackets(const Parser &P, unsigned Ahead) {
  int Depth = 0;
  do
    Depth += getBracketStep(P.peek(Ahead++));
  while (Depth > 0 && P.peek(Ahead).isNot(tok::eof));
  return Ahead;
}

/// The distance to the token after the declarator that starts Ahead tokens on,
/// or zero if none does.
static unsigned lookPastDeclarator(Parser &P, unsigned Ahead) {
  unsigned Open = 0;
  for (; P.peek(Ahead).is(tok::l_paren); ++Ahead)
    ++Open;
  if (P.peek(Ahead++).isNot(tok::identifier))
    return 0;
  while (true) {
    const Token &Tok = P.peek(Ahead);
    if (Tok.is(tok::r_paren) && Open != 0) {
      --Open;
      ++Ahead;
    } else if (Tok.is(tok::l_square) ||
               (Tok.is(tok::l_paren) && areParametersAhead(P, Ahead))) {
      Ahead = lookPastBrackets(P, Ahead);
    } else {
      return Open == 0 ? Ahead : 0;
    }
  }
}

/// The distance to the `(` that follows the type named Ahead tokens on, or zero
/// if there is no such type.
static unsigned lookPastConstructedType(Parser &P, unsigned Ahead) {
  const Token &Tok = P.peek(Ahead);
  if (isTypeKeyword(Tok) || Tok.is(tok::kw_auto))
    return Ahead + (P.peek(Ahead + 1).is(tok::kw_int) ? 2 : 1);
  if (!Tok.isOneOf(tok::identifier, tok::coloncolon))
    return 0;
  // Most calls show by their first argument that they declare nothing.
  bool IsPeeked = P.Peeked.Start == P.position() + Ahead;
  if (!IsPeeked &&
      (P.peek(Ahead + 1).isNot(tok::l_paren) ||
       !(P.peek(Ahead + 2).is(tok::l_paren) ||
         P.peek(Ahead + 3).isOneOf(tok::r_paren, tok::l_square, tok::l_paren))))
    return 0;
  return peekName(P, Ahead).IsType && !P.failed() ? P.Peeked.End - P.position()
                                                  : 0;
}

bool isDeclarationAhead(Parser &P, DeclarationPlace Place, unsigned Ahead) {
  if (isTypeAhead(P, Ahead))
    return true;
  Ahead = lookPastConstructedType(P, Ahead);
  while (Ahead != 0 && (Ahead = lookPastDeclarator(P, Ahead)) != 0) {
    const Token &Next = P.peek(Ahead++);
    if (Next.is(tok::equal))
      return true;
    if (Place == DeclarationPlace::Condition)
      return false;
    if (Place == DeclarationPlace::Parameter)
      return Next.isOneOf(tok::comma, tok::r_paren, tok::colon);
    if (Next.isNot(tok::comma))
      return Next.isOneOf(tok::semi, tok::colon);
  }
  return false;
}

bool areParametersAhead(Parser &P, unsigned Ahead) {
  Nested Guard(P);
  if (P.peek(++Ahead).is(tok::r_paren))
    return true;
  // In `float(f(float(x), 1));`, only the last argument shows that it is one.
  while (isDeclarationAhead(P, DeclarationPlace::Parameter, Ahead)) {
    if (isTypeAhead(P, Ahead))
      return true;
    while (!P.peek(Ahead).isOneOf(tok::comma, tok::r_paren, tok::eof))
      Ahead = lookPastBrackets(P, Ahead);
    if (P.peek(Ahead++).isNot(tok::comma))
      return true;
  }
  return false;
}

} // namespace hlslspv::parse
