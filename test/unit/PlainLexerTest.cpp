/// Tests that the parser gets the tokens that Clang's preprocessor alone gives.
#include "hlslspv/Frontend/Compile.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"
#include <gtest/gtest.h>

#include <random>

using namespace clang;
using namespace hlslspv;

namespace {

struct Reading {
  std::vector<std::string> Tokens;
  std::string Messages;
  /// How many of the tokens the preprocessor gave.
  unsigned FromClang = 0;
};

std::string describe(const Token &Tok) {
  // Keywords differ in kind from one language to the other.
  const IdentifierInfo *Name = Tok.getIdentifierInfo();
  return llvm::formatv(
      "{0} '{1}' at {2}, length {3}, flags {4}",
      Name ? Name->getName() : Tok.getName(),
      Tok.isLiteral() ? StringRef(Tok.getLiteralData(), Tok.getLength()) : "",
      Tok.getLocation().getRawEncoding(), Tok.getLength(), Tok.getFlags());
}

Reading read(StringRef Source, Goal Wanted) {
  auto Files = llvm::vfs::getRealFileSystem();
  Invocation Job = parseCommandLine({"-Tcs_6_0", "-Weverything", "in.hlsl"},
                                    *Files, llvm::errs())
                       .value_or(Invocation());
  Job.Wanted = Wanted;

  Reading Result;
  Preprocessor *PP = nullptr;
  auto Remember = [&](Preprocessor &Made) { PP = &Made; };
  auto Record = [&](const Token &Tok) {
    if (Tok.isNot(tok::eof))
      Result.Tokens.push_back(describe(Tok));
  };
  auto Count = [&](const Token &Tok) {
    const bool IsGiven = PP->getTokenCount() != Result.FromClang;
    Result.FromClang = PP->getTokenCount();
    if (IsGiven && Wanted == Goal::Preprocess)
      Record(Tok);
  };
  auto Never = [] { return false; };
  Result.Messages = compile(Job, {.Files = Files,
                                  .Source = Source,
                                  .BeforeReading = Remember,
                                  .SeePreprocessorToken = Count,
                                  .SeeParserToken = Record,
                                  .ShouldParse = Never})
                        .Messages;
  return Result;
}

std::string makeText(std::mt19937 &Random) {
  const std::vector<std::vector<StringRef>> Kinds = {
      {"a", "b_1", "Z", "float", "sample", "import", "e", "p", "x", "L", "u8",
       "R", "INF", "fifteen_letters", "sixteen_letters_", "sixteen_letters_a"},
      {"0", "1", "42", "1.", ".5", "1e", "2E+3", "0x1p", "0xe", "1.0f", "1.xx"},
      {"(", ")", "[", "]", "{", "}", ",", ";", "~", ".", "?", ":"},
      {"+", "-", "*", "/", "%", "&", "|", "^", "!", "=", "<", ">", "="},
      {" ", " ", "  ", "\t", "\n", "\r\n", "\r", "\n\t", "\f", "\v"},
      {" ", "\n"},
      {"ONE", "NONE", "TWICE", "TWICE(a)", "__LINE__", "\n#define a b_1\n",
       "\n#undef a\n", "\n#if 0\nx\n#endif\n", "// c\n", "/* c\n */", "\"s\"",
       "'c'"},
      {"\\\n",
       "\\ \n",
       "\\",
       "$",
       "@",
       "`",
       "\xc3\xa9",
       "\xc2\xa0",
       "\\u00e9",
       "?\?/",
       "?\?=",
       "<<<<<<< ",
       "=======",
       "<#",
       "#",
       "\x1a",
       {"\0", 1}}};
  std::string Text = "#define ONE 1\n#define NONE\n#define TWICE(x) x x\n";
  for (unsigned Count = 0; Count < 100; ++Count) {
    const std::vector<StringRef> &Kind = Kinds[Random() % Kinds.size()];
    Text += Kind[Random() % Kind.size()];
  }
  return Text;
}

TEST(PlainLexer, AgreesWithClang) {
  for (unsigned Seed = 0; Seed < 1000; ++Seed) {
    std::mt19937 Random(Seed);
    const std::string Text = makeText(Random);
    const Reading Ours = read(Text, Goal::Check);
    const Reading Clangs = read(Text, Goal::Preprocess);
    ASSERT_EQ(Ours.Tokens, Clangs.Tokens) << Text;
    ASSERT_EQ(Ours.Messages, Clangs.Messages) << Text;
  }
}

TEST(PlainLexer, LeavesClangLittleOfOrdinaryCode) {
  std::string Text;
  for (unsigned Count = 0; Count < 100; ++Count)
    Text += "if (v" + std::to_string(Count) + ".x <= 1.5f)\r\n\tw[i++] += 2;\n";
  const Reading Ours = read(Text, Goal::Check);
  EXPECT_EQ(Ours.Tokens.size(), 1600U);
  EXPECT_EQ(Ours.Tokens, read(Text, Goal::Preprocess).Tokens);
  EXPECT_LT(Ours.FromClang, 16U);
}

} // namespace
