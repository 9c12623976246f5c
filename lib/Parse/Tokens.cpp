/// Turns the C++ preprocessor's tokens into HLSL's.

#include "Tokens.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Syntax.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Parse/Parse.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

struct Classification {
  tok::TokenKind Kind = tok::identifier;
  Word Meaning = Word::None;
  AttrKind Modifier{};
};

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
  Reader(Preprocessor &PP, Diagnostics &Diags)
      : PP(PP), Diags(Diags), Pragma(Diags) {}

  std::vector<Token> read();

private:
  void add(const clang::Token &Tok);
  // These work on the last token.
  void adapt();
  void splitNumber();
  bool joinInfinity();

  Preprocessor &PP;
  Diagnostics &Diags;
  PackMatrixHandler Pragma;
  llvm::DenseMap<const IdentifierInfo *, Classification> Words;
  std::vector<Token> Tokens;
};

} // namespace

/// Visits each word that is more than a name.
static void
forEachSpecialWord(llvm::function_ref<void(StringRef, Classification)> Visit) {
  using namespace tok;
  for (TokenKind Kind : {kw_auto,
                         kw_bool,
                         kw_break,
                         kw_case,
                         kw_cbuffer,
                         kw_class,
                         kw_const,
                         kw_continue,
                         kw_decltype,
                         kw_default,
                         kw_do,
                         kw_double,
                         kw_else,
                         kw_enum,
                         kw_extern,
                         kw_false,
                         kw_float,
                         kw_for,
                         kw_if,
                         kw_inline,
                         kw_int,
                         kw_namespace,
                         kw_operator,
                         kw_private,
                         kw_protected,
                         kw_public,
                         kw_register,
                         kw_return,
                         kw_sizeof,
                         kw_static,
                         kw_static_assert,
                         kw_struct,
                         kw_switch,
                         kw_tbuffer,
                         kw_template,
                         kw_this,
                         kw_true,
                         kw_typedef,
                         kw_typename,
                         kw_unsigned,
                         kw_using,
                         kw_void,
                         kw_volatile,
                         kw_while})
    Visit(getKeywordSpelling(Kind), {Kind});
  for (auto [Kind, Info] : llvm::enumerate(getAttrInfos()))
    if (Info.Syntax == AttrSyntax::Keyword &&
        AttrKind(Kind) != AttrKind::Discard)
      Visit(Info.Spelling, {identifier, Word::Attribute, AttrKind(Kind)});
  static constexpr std::pair<llvm::StringLiteral, Classification> Others[] = {
      {"interface", {kw___interface}},
      {"_Static_assert", {kw_static_assert}},
      {"__decltype", {kw_decltype}},
      {"discard", {identifier, Word::Discard}},
      {"packoffset", {identifier, Word::PackOffset}},
      {"sampler_state", {identifier, Word::SamplerState}},
      {"technique", {identifier, Word::Technique}},
      {"Technique", {identifier, Word::Technique}},
      {"technique10", {identifier, Word::Technique}},
      {"technique11", {identifier, Word::Technique}},
      {"inout", {identifier, Word::InOut}},
      {"row_major", {identifier, Word::RowMajor}},
      {"column_major", {identifier, Word::ColumnMajor}},
      {"snorm", {identifier, Word::SNorm}},
      {"unorm", {identifier, Word::UNorm}},
  };
  for (auto [Name, Class] : Others)
    Visit(Name, Class);
}

static void setClass(Token &Tok, Classification Class) {
  Tok.setKind(Class.Kind);
  Tok.Meaning = Class.Meaning;
  Tok.Modifier = Class.Modifier;
}

static Classification classify(StringRef Name) {
  Classification Result;
  forEachSpecialWord([&](StringRef Spelling, Classification Class) {
    if (Spelling == Name)
      Result = Class;
  });
  return Result;
}

void respell(Token &Tok, IdentifierInfo &Name) {
  Tok.setIdentifierInfo(&Name);
  setClass(Tok, classify(Name.getName()));
}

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
    Tok.setLocation(Tok.getLocation().getLocWithOffset(Length));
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
    setClass(Tok, Words.lookup(Tok.getIdentifierInfo()));
  }
}

std::vector<Token> Reader::read() {
  // Pages that stay untouched cost nothing, and growing would copy.
  Tokens.reserve(1 << 17);
  Words.reserve(256);
  forEachSpecialWord([&](StringRef Spelling, Classification Class) {
    Words[PP.getIdentifierInfo(Spelling)] = Class;
  });
  PP.AddPragmaHandler(&Pragma);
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
    adapt();
  }
  PP.RemovePragmaHandler(&Pragma);
  Token &End = Tokens.back();
  const SourceLocation Loc = End.getLocation();
  End.startToken();
  End.setKind(tok::eof);
  End.setLocation(Loc);
  return std::move(Tokens);
}

std::vector<Token> readTokens(Preprocessor &PP, Diagnostics &Diags) {
  return Reader(PP, Diags).read();
}

} // namespace hlslspv::parse

bool hlslspv::isReservedWord(StringRef Name) {
  using enum AttrKind;
  auto [Kind, Meaning, Modifier] = parse::classify(Name);
  if (Meaning == parse::Word::Attribute)
    return llvm::is_contained({In, Out, Uniform, GroupShared}, Modifier);
  return Kind != tok::identifier || Meaning != parse::Word::None;
}
