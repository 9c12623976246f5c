/// Turns the C++ preprocessor's tokens into HLSL's.

#include "Tokens.h"
#include "PlainLexer.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Syntax.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Support/Recovery.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

class PackMatrixHandler : public PragmaHandler {
public:
  explicit PackMatrixHandler(Diagnostics &Diags)
      : PragmaHandler("pack_matrix"), Diags(Diags) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer,
                    clang::Token &Name) override {
    std::string Text;
    clang::Token Tok;
    for (PP.Lex(Tok); Tok.isNot(tok::eod); PP.Lex(Tok))
      Text += PP.getSpelling(Tok);
    if (Text == "(row_major)")
      Packing = Majorness::Row;
    else if (Text == "(column_major)")
      Packing = Majorness::Column;
    else
      Diags.report(Name.getLocation(), diag::warn_syntax_bad_pack_matrix);
  }

  Majorness Packing = Majorness::Unspecified;

private:
  Diagnostics &Diags;
};

class Reader {
public:
  Reader(Preprocessor &PP, Diagnostics &Diags, TokenHandler See)
      : PP(PP), Diags(Diags), See(See), Pragma(Diags),
        Words(PP.getIdentifierTable()), Plain(PP, Words) {
    PP.AddPragmaHandler(&Pragma);
  }
  ~Reader() { PP.RemovePragmaHandler(&Pragma); }

  TokenArray read();

private:
  void add(const clang::Token &Tok);
  void addPlainTokens();
  // These work on the last token.
  void adapt();
  void splitNumber();
  bool joinInfinity();

  Preprocessor &PP;
  Diagnostics &Diags;
  TokenHandler See;
  PackMatrixHandler Pragma;
  WordTable Words;
  PlainLexer Plain;
  TokenArray Tokens;
};

} // namespace

void Reader::add(const clang::Token &Tok) {
  Tokens.push_back({Tok, Word::None, {}, Pragma.Packing});
}

/// The lexer reads `1.#INF` as `1.`, `#` and `INF`.
bool Reader::joinInfinity() {
  if (Tokens.size() < 3 || Tokens.end()[-2].isNot(tok::hash) ||
      Tokens.end()[-3].isNot(tok::numeric_constant))
    return false;
  StringRef Name = Tokens.back().getIdentifierInfo()->getName();
  if (!Name.starts_with("INF"))
    return false;
  Tokens.resize(Tokens.size() - 2);
  Token &Number = Tokens.back();
  std::string Joined =
      (StringRef(Number.getLiteralData(), Number.getLength()) + "#" + Name)
          .str();
  Number.setLiteralData(
      StringRef(Joined).copy(PP.getPreprocessorAllocator()).data());
  Number.setLength(Joined.size());
  return true;
}

/// The lexer reads `1.xxx` and `0x1e+1` as one number each.
void Reader::splitNumber() {
  StringRef Text(Tokens.back().getLiteralData(), Tokens.back().getLength());
  if (llvm::all_of(Text, isDigit))
    return;
  clang::Token Tok = Tokens.back();
  Tokens.pop_back();
  if (Tok.needsCleaning())
    Text = StringRef(PP.getSpelling(Tok)).copy(PP.getPreprocessorAllocator());
  while (!Text.empty()) {
    size_t Length = 1;
    clang::Token Part;
    Part.startToken();
    Part.setLocation(Tok.getLocation());
    Part.setFlagValue(Token::StartOfLine, Tok.isAtStartOfLine());
    Part.setFlagValue(Token::LeadingSpace, Tok.hasLeadingSpace());
    if (isDigit(Text[0]) ||
        (Text.size() > 1 && Text[0] == '.' && isDigit(Text[1]))) {
      Length = std::max<size_t>(sema::getNumericLiteralLength(Text), 1);
      Part.setKind(tok::numeric_constant);
      Part.setLiteralData(Text.data());
    } else if (isAsciiIdentifierStart(Text[0])) {
      StringRef Name =
          Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
      Length = Name.size();
      Part.setKind(tok::identifier);
      Part.setIdentifierInfo(PP.getIdentifierInfo(Name));
    } else {
      Part.setKind(llvm::StringSwitch<tok::TokenKind>(Text.take_front())
                       .Case(".", tok::period)
                       .Case("+", tok::plus)
                       .Case("-", tok::minus)
                       .Default(tok::unknown));
    }
    Part.setLength(Length);
    add(Part);
    Text = Text.drop_front(Length);
    Tok.startToken();
    Tok.setLocation(Part.getLocation().getLocWithOffset(Length));
  }
}

void Reader::adapt() {
  Token &Tok = Tokens.back();
  if (Tok.is(tok::numeric_constant)) {
    splitNumber();
  } else if (Tok.is(tok::greatergreater)) {
    add(Tok);
    Tokens.back().setKind(tok::greater);
  } else if (Tok.isAnnotation()) {
    Tokens.pop_back();
  } else if (Tok.isNot(tok::code_completion) && Tok.getIdentifierInfo() &&
             !joinInfinity()) {
    Words.lookup(Tok.getIdentifierInfo()).applyTo(Tok);
  }
}

void Reader::addPlainTokens() {
  const size_t First = Tokens.size();
  Plain.append(Tokens, Pragma.Packing);
  if (See)
    llvm::for_each(llvm::drop_begin(Tokens, First), See);
}

TokenArray Reader::read() {
  // Growing would copy. The tree gets what is left over.
  Tokens.reserve(1 << 16);
  PP.EnterMainSourceFile();
  while (true) {
    // Read in place: a copy would wait for the lexer's narrow stores.
    Token &Tok = Tokens.emplace_back();
    PP.Lex(Tok);
    Tok.Packing = Pragma.Packing;
    if (Tok.is(tok::eof))
      break;
    if (Tokens.size() > limits::Tokens) {
      Diags.report(Tok.getLocation(), diag::err_syntax_too_many_tokens)
          << limits::Tokens;
      Tokens.erase(Tokens.begin(), Tokens.end() - 1);
      break;
    }
    if (See)
      See(Tok);
    // `#` may start the rest of an infinity.
    const bool IsHash = Tok.is(tok::hash);
    adapt();
    if (!IsHash)
      addPlainTokens();
  }
  Token &End = Tokens.back();
  const SourceLocation Loc = End.getLocation();
  End.startToken();
  End.setKind(tok::eof);
  End.setLocation(Loc);
  Tokens.shrinkToFit();
  return std::move(Tokens);
}

TokenArray readTokens(Preprocessor &PP, Diagnostics &Diags, TokenHandler See) {
  return Reclaimable<Reader>(PP, Diags, See)->read();
}

} // namespace hlslspv::parse
