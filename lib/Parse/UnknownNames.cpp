/// Explains a name that was not found: a typo, or a word of C++.

#include "Parser.h"
#include "Words.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Typos.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::parse {

static auto words(StringRef Text) { return llvm::split(Text, ' '); }

static bool isCppKeyword(StringRef Name) {
  return llvm::is_contained(
      words("char const_cast constexpr delete dynamic_cast explicit friend "
            "goto long mutable new nullptr reinterpret_cast short signed throw "
            "static_cast try union virtual"),
      Name);
}

static bool isWord(const Token &Tok) {
  return !Tok.isLiteral() && Tok.getIdentifierInfo();
}

/// The keywords that could stand before the cursor, going by what is at it.
static StringRef getFittingKeywords(const Parser &P) {
  if (P.at(tok::semi))
    return "break continue discard return";
  if (P.at(tok::l_brace) || P.at(tok::kw_if))
    return "else";
  if (P.at(tok::less))
    return "template";
  if (P.at(tok::numeric_constant))
    return "return case";
  if (!isWord(P.peek()))
    return "";
  if (!isWord(P.peek(1)) && P.peek(1).isNot(tok::less))
    return "struct class cbuffer namespace enum return case else";
  return "const static typedef inline unsigned export using groupshared inout "
         "out uniform precise nointerpolation noperspective row_major "
         "column_major globallycoherent return else";
}

/// Lets Keywords compete in Near for the name before the cursor. If one wins,
/// reports it and has the statement read again with it.
static bool correctKeyword(Parser &P, const Name &N, StringRef Keywords,
                           sema::Suggestion Near) {
  // `Point` and `Sample` are likelier to be types.
  if (N.Scope || !N.Id.isIdentifier() ||
      !isLowercase(N.Id.getAsIdentifierInfo()->getName().front()) ||
      P.Ctx.Diags.engine().getSuppressAllDiagnostics())
    return false;
  Token &Typo = P.In.Tokens[P.position() - 1];
  if (Typo.getLocation() != N.Loc || Typo.Meaning != Word::None)
    return false;
  for (StringRef Keyword : words(Keywords))
    Near.Name.consider(Keyword);
  if (!Near.Name.isUnrivaled() ||
      !llvm::is_contained(words(Keywords), Near.Name.get()))
    return false;
  Near.IsCertain = true; // The syntax around it has no room for a name.
  P.Ctx.report(N.Loc, diag::err_name_undeclared) << N.Id << Near;
  respell(Typo, *P.In.PP.getIdentifierInfo(Near.Name.get()));
  // It is too late to give an `else` to its `if`.
  P.fail(Typo.is(tok::kw_else) ? Resume::Here : Resume::Again);
  return true;
}

static bool isExcused(const Parser &P, const Name &N) {
  return P.In.Excused.contains(N.Id.getAsIdentifierInfo());
}

static void reportMissing(Parser &P, const Name &N, bool WantedType) {
  std::string Spelling = N.Id.getAsString();
  if (isCppKeyword(Spelling)) {
    P.Ctx.report(N.Loc, diag::err_syntax_not_hlsl) << "'" + Spelling + "'";
    P.fail();
    return;
  }
  sema::Suggestion Near =
      sema::suggestName(P.Ctx, Spelling, N.Loc,
                        WantedType || P.at(tok::coloncolon) || P.at(tok::less)
                            ? sema::NameRole::Type
                            : sema::NameRole::Value,
                        N.Scope);
  if (correctKeyword(P, N, getFittingKeywords(P), Near))
    return;
  if (const auto *Scope = dyn_cast_or_null<NamedDecl>(N.Scope))
    P.Ctx.report(N.Loc, diag::err_name_not_in_scope) << N.Id << Near << Scope;
  else
    P.Ctx.report(N.Loc, WantedType ? diag::err_name_unknown_type
                                   : diag::err_name_undeclared)
        << N.Id << Near;
  // Each typo is a mistake of its own, but a missing declaration is only one.
  if (Near.Name.get().empty() && N.Id.isIdentifier() &&
      !P.Ctx.Diags.engine().getSuppressAllDiagnostics())
    P.In.Excused.insert(N.Id.getAsIdentifierInfo());
}

void reportUnknownName(Parser &P, const Name &N, bool WantedType) {
  if (N.IsInvalid)
    return;
  if (!isExcused(P, N))
    reportMissing(P, N, WantedType);
  // These were probably template arguments, which would not parse otherwise.
  if (P.at(tok::less))
    P.fail();
}

/// Whether the parentheses at the cursor are followed by a statement.
static bool looksLikeHeader(const Parser &P) {
  unsigned Ahead = 0;
  for (int Depth = 0; Ahead == 0 || Depth > 0; ++Ahead) {
    if (P.peek(Ahead).isOneOf(tok::l_brace, tok::eof))
      return false;
    Depth += P.peek(Ahead).is(tok::l_paren) - P.peek(Ahead).is(tok::r_paren);
  }
  return P.peek(Ahead).is(tok::l_brace) || isWord(P.peek(Ahead));
}

bool dismissUnknownCallee(Parser &P, const Name &N) {
  if (!N.Id.isIdentifier())
    return false;
  StringRef Spelling = N.Id.getAsIdentifierInfo()->getName();
  if (isExcused(P, N) && !N.Scope)
    return !sema::isIntrinsicName(Spelling, /*InVk=*/false);
  return P.position() >= 2 &&
         P.In.Tokens[P.position() - 2].isOneOf(tok::semi, tok::l_brace,
                                               tok::r_brace, tok::r_square,
                                               tok::kw_else) &&
         looksLikeHeader(P) &&
         correctKeyword(P, N, "if for while switch",
                        {NearestName(Spelling), N.Loc});
}

} // namespace hlslspv::parse
