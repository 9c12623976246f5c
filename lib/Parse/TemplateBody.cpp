#include "TemplateBody.h"

#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Sema/Scope.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace hlslspv::parse {

/// Leaves out `<` and `>`, which may be brackets.
static bool isInfixOperator(const Token &Tok) {
  return Tok.isOneOf(tok::plus, tok::minus, tok::star, tok::slash, tok::percent,
                     tok::amp, tok::pipe, tok::caret, tok::ampamp,
                     tok::pipepipe, tok::equalequal, tok::exclaimequal,
                     tok::lessequal, tok::question, tok::equal, tok::plusequal,
                     tok::minusequal, tok::starequal, tok::slashequal);
}

/// Whether the name after \p Before may be one that is being declared.
static bool mayDeclareNext(const Token &Before) {
  return Before.getIdentifierInfo()
             ? Before.isNot(tok::kw_return)
             : Before.isOneOf(tok::comma, tok::l_paren, tok::r_paren,
                              tok::r_square, tok::greater, tok::greatergreater);
}

/// Whether the name at \p Tok is unqualified, and surely stands for a value.
static bool isPlainOperand(const Token *Tok) {
  if (Tok[-1].isOneOf(tok::period, tok::coloncolon, tok::colon) ||
      Tok[1].isOneOf(tok::l_paren, tok::coloncolon, tok::less))
    return false;
  return isInfixOperator(Tok[-1]) || Tok[-1].is(tok::kw_return) ||
         isInfixOperator(Tok[1]);
}

static bool checkDeclared(Parser &P, const Token &Tok,
                          ArrayRef<sema::WrittenParameter> Parameters,
                          bool WantedType) {
  IdentifierInfo *Id = Tok.getIdentifierInfo();
  if (llvm::any_of(Parameters,
                   [&](const sema::WrittenParameter &Parameter) {
                     return Parameter.Name == Id;
                   }) ||
      !sema::lookupUnqualified(P.Ctx, Id).empty())
    return true;
  Name Unknown;
  Unknown.Id = Id;
  Unknown.Begin = Unknown.Loc = Tok.getLocation();
  reportUnknownName(P, Unknown, WantedType);
  return false;
}

void checkDefaultArgument(Parser &P, TokenIndex Start,
                          ArrayRef<sema::WrittenParameter> Parameters) {
  const Token &First = P.In.Tokens[Start];
  if (P.position() == Start + 1 && First.is(tok::identifier))
    checkDeclared(P, First, Parameters,
                  Parameters.back().Kind != TemplateArgument::Integral);
}

bool checkFunctionTemplate(Parser &P, const sema::Declarator &D,
                           const sema::TemplateSource &Source) {
  // A method sees members that come later.
  bool KnowsAllNames = !D.Scope && P.Ctx.CurContext->isFileContext();
  llvm::SmallPtrSet<const IdentifierInfo *, 32> Locals;
  SmallVector<const Token *, 16> Operands;
  for (const Token *Tok = &P.In.Tokens[Source.Start]; Tok != &P.peek(); ++Tok) {
    if (Tok->is(tok::identifier)) {
      if (mayDeclareNext(Tok[-1]))
        Locals.insert(Tok->getIdentifierInfo());
      else if (isPlainOperand(Tok) &&
               !Locals.contains(Tok->getIdentifierInfo()))
        Operands.push_back(Tok);
    } else if (Tok->isOneOf(tok::kw_using, tok::kw_struct, tok::kw_class,
                            tok::kw_enum, tok::kw_union,
                            tok::code_completion)) {
      KnowsAllNames = false;
    } else if (Tok->isOneOf(tok::semi, tok::r_paren, tok::r_square,
                            tok::r_brace, tok::comma) &&
               isInfixOperator(Tok[-1]) && Tok[-2].isNot(tok::kw_operator)) {
      P.Ctx.report(Tok->getLocation(), diag::err_template_operand_missing)
          << tok::getPunctuatorSpelling(Tok[-1].getKind());
      return false;
    }
  }
  return !KnowsAllNames || llvm::all_of(Operands, [&](const Token *Tok) {
    return checkDeclared(P, *Tok, Source.Parameters, /*WantedType=*/false);
  });
}

} // namespace hlslspv::parse
