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
  void addWord(const clang::Token &Tok);
  void addNumber(clang::Token Tok);
  bool joinInfinity(const clang::Token &Tok);

  Preprocessor &PP;
  Diagnostics &Diags;
  PackMatrixHandler Pragma;
  llvm::DenseMap<const IdentifierInfo *, Classification> Words;
  std::vector<Token> Tokens;
};

} // namespace

static tok::TokenKind getKeywordKind(StringRef Name) {
#define KEYWORD(Spelling) Case(#Spelling, tok::kw_##Spelling)
  // clang-format off
  return llvm::StringSwitch<tok::TokenKind>(Name)
      .KEYWORD(auto).KEYWORD(bool).KEYWORD(break).KEYWORD(case)
      .KEYWORD(cbuffer).KEYWORD(class).KEYWORD(const).KEYWORD(continue)
      .KEYWORD(decltype).KEYWORD(default).KEYWORD(do).KEYWORD(double)
      .KEYWORD(else).KEYWORD(enum).KEYWORD(extern).KEYWORD(false)
      .KEYWORD(float).KEYWORD(for).KEYWORD(if).KEYWORD(inline).KEYWORD(int)
      .KEYWORD(namespace).KEYWORD(operator).KEYWORD(private).KEYWORD(protected)
      .KEYWORD(public).KEYWORD(register).KEYWORD(return).KEYWORD(sizeof)
      .KEYWORD(static).KEYWORD(static_assert).KEYWORD(struct).KEYWORD(switch)
      .KEYWORD(tbuffer).KEYWORD(template).KEYWORD(this).KEYWORD(true)
      .KEYWORD(typedef).KEYWORD(typename).KEYWORD(unsigned).KEYWORD(using)
      .KEYWORD(void).KEYWORD(volatile).KEYWORD(while)
      .Case("interface", tok::kw___interface)
      .Case("_Static_assert", tok::kw_static_assert)
      .Case("__decltype", tok::kw_decltype)
      .Default(tok::identifier);
  // clang-format on
#undef KEYWORD
}

static Classification classify(StringRef Name) {
  Word Meaning =
      llvm::StringSwitch<Word>(Name)
          .Case("discard", Word::Discard)
          .Case("packoffset", Word::PackOffset)
          .Case("sampler_state", Word::SamplerState)
          .Cases({"technique", "Technique", "technique10", "technique11"},
                 Word::Technique)
          .Case("inout", Word::InOut)
          .Case("row_major", Word::RowMajor)
          .Case("column_major", Word::ColumnMajor)
          .Case("snorm", Word::SNorm)
          .Case("unorm", Word::UNorm)
          .Default(Word::None);
  if (Meaning != Word::None)
    return {tok::identifier, Meaning};
  if (std::optional<AttrKind> Kind = findAttrKind(AttrSyntax::Keyword, Name))
    return {tok::identifier, Word::Attribute, *Kind};
  return {getKeywordKind(Name)};
}

void Reader::add(const clang::Token &Tok) {
  Tokens.push_back({Tok, Word::None, {}, Pragma.Packing});
}

/// The lexer reads `1.#INF` as `1.`, `#` and `INF`.
bool Reader::joinInfinity(const clang::Token &Tok) {
  StringRef Name = Tok.getIdentifierInfo()->getName();
  if (Tokens.size() < 2 || !Name.starts_with("INF") ||
      Tokens.end()[-2].isNot(tok::numeric_constant))
    return false;
  Tokens.pop_back();
  Token &Number = Tokens.back();
  std::string Joined =
      (StringRef(Number.getLiteralData(), Number.getLength()) + "#" + Name)
          .str();
  Number.setLiteralData(
      StringRef(Joined).copy(PP.getPreprocessorAllocator()).data());
  Number.setLength(Joined.size());
  return true;
}

void Reader::addWord(const clang::Token &Tok) {
  if (!Tokens.empty() && Tokens.back().is(tok::hash) && joinInfinity(Tok))
    return;
  auto [It, IsNew] = Words.try_emplace(Tok.getIdentifierInfo());
  if (IsNew)
    It->second = classify(Tok.getIdentifierInfo()->getName());
  auto [Kind, Meaning, Modifier] = It->second;
  Tokens.push_back({Tok, Meaning, Modifier, Pragma.Packing});
  Tokens.back().setKind(Kind);
}

/// The lexer reads `1.xxx` and `0x1e+1` as one number each.
void Reader::addNumber(clang::Token Tok) {
  StringRef Text(Tok.getLiteralData(), Tok.getLength());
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

std::vector<Token> Reader::read() {
  // Pages that stay untouched cost nothing, and growing would copy.
  Tokens.reserve(1 << 17);
  PP.AddPragmaHandler(&Pragma);
  PP.EnterMainSourceFile();
  clang::Token Tok;
  for (PP.Lex(Tok); Tok.isNot(tok::eof); PP.Lex(Tok)) {
    if (Tokens.size() >= limits::Tokens) {
      Diags.report(Tok.getLocation(), diag::err_syntax_too_many_tokens)
          << limits::Tokens;
      Tokens.clear();
      break;
    }
    if (Tok.is(tok::numeric_constant)) {
      addNumber(Tok);
    } else if (Tok.isAnnotation()) {
      continue;
    } else if (Tok.isNot(tok::code_completion) && Tok.getIdentifierInfo()) {
      addWord(Tok);
    } else {
      add(Tok);
    }
    if (Tok.is(tok::greatergreater)) {
      add(Tok);
      Tokens.back().setKind(tok::greater);
    }
  }
  PP.RemovePragmaHandler(&Pragma);
  clang::Token End;
  End.startToken();
  End.setKind(tok::eof);
  End.setLocation(Tok.getLocation());
  add(End);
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
