/// Splits a description into statements.
#include "Description.h"

#include "Failure.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace hlslspv::run {
namespace {

struct Syntax {
  llvm::StringLiteral Keyword;
  bool HasName;
  bool MayRepeat;
  llvm::StringLiteral Settings;
};

constexpr Syntax Syntaxes[] = {
    {"version", false, false, ""},
    {"buffer", true, false, "format"},
    {"texture", true, false, "size format view mips layers samples"},
    {"sampler", true, false, "filter address compare"},
    {"scene", true, false, "shape scale at id hit-group"},
    {"push", false, false, ""},
    {"constant", true, false, ""},
    {"input", true, false, "rate"},
    {"indices", false, false, ""},
    {"target", true, false, "size format layers"},
    {"depth", true, false, ""},
    {"dispatch", false, false, ""},
    {"draw", false, false, "topology instances first first-instance patch"},
    {"expect", true, true, "tolerance offset at"},
    {"print", true, true, ""},
};

const Syntax *findSyntax(StringRef Keyword) {
  for (const Syntax &S : Syntaxes)
    if (S.Keyword == Keyword)
      return &S;
  return nullptr;
}

StringRef afterPrefix(StringRef Line, llvm::ArrayRef<std::string> Prefixes) {
  if (Prefixes.empty())
    return Line;
  for (const std::string &Prefix : Prefixes) {
    if (Prefix.empty())
      continue;
    auto [Before, After] = Line.split(Prefix + ":");
    if (!After.empty() && (Before.empty() || !llvm::isAlnum(Before.back())))
      return After;
  }
  return "";
}

void addWord(Statement &S, StringRef Word) {
  if (Word == "=")
    return;
  const Syntax &Rules = *findSyntax(S.Keyword);
  if (Word.contains('=')) {
    auto [Key, Value] = Word.split('=');
    if (!llvm::is_contained(llvm::split(Rules.Settings, ' '), Key))
      S.fail("'" + S.Keyword + "' has no setting '" + Key + "'");
    S.Settings[Key] = Value;
  } else if (Rules.HasName && S.Name.empty()) {
    S.Name = Word;
  } else {
    S.Words.push_back(Word);
  }
}

void checkStatement(const Description &D, const Statement &S) {
  const Syntax &Rules = *findSyntax(S.Keyword);
  if (Rules.HasName && S.Name.empty())
    S.fail("'" + S.Keyword + "' needs a name");
  if (!Rules.MayRepeat && D.find(S.Keyword, S.Name) != &S)
    S.fail("this repeats the '" + S.Keyword + "' at " +
           D.find(S.Keyword, S.Name)->Where);
  if (S.Keyword == "version" && (S.Words.size() != 1 || S.Words[0] != "1"))
    S.fail("only version 1 is supported");
}

} // namespace

void Statement::fail(const llvm::Twine &Message) const {
  failAt(Where, Message);
}

uint32_t Statement::number(StringRef Key, uint32_t Default) const {
  uint32_t Result = Default;
  if (Settings.contains(Key) && Settings.lookup(Key).getAsInteger(0, Result))
    fail("'" + Key + "' needs a whole number");
  return Result;
}

double Statement::real(StringRef Key, double Default) const {
  double Result = Default;
  if (Settings.contains(Key) && Settings.lookup(Key).getAsDouble(Result))
    fail("'" + Key + "' needs a number");
  return Result;
}

std::array<uint32_t, 3> Statement::triple(StringRef Key, char Separator,
                                          uint32_t Default) const {
  std::array<uint32_t, 3> Result{Default, Default, Default};
  if (!Settings.contains(Key))
    return Result;
  llvm::SmallVector<StringRef> Parts;
  Settings.lookup(Key).split(Parts, Separator);
  for (auto [Index, Part] : llvm::enumerate(Parts))
    if (Index >= Result.size() || Part.getAsInteger(10, Result[Index]))
      fail("'" + Key + "' needs up to three whole numbers joined by '" +
           llvm::Twine(Separator) + "'");
  return Result;
}

Description Description::parse(StringRef Path, StringRef Text,
                               llvm::ArrayRef<std::string> Prefixes) {
  Description D{Path.str(), {}};
  Text.consume_front("\xEF\xBB\xBF");
  unsigned LineNumber = 0;
  for (StringRef Line : llvm::split(Text, '\n')) {
    ++LineNumber;
    llvm::SmallVector<StringRef> Words;
    llvm::SplitString(afterPrefix(Line, Prefixes).split('#').first, Words);
    if (Words.empty())
      continue;
    std::string Where = (Path + ":" + llvm::Twine(LineNumber)).str();
    bool StartsStatement = findSyntax(Words.front()) != nullptr;
    if (StartsStatement)
      D.Statements.push_back({Where, Words.front()});
    else if (D.Statements.empty())
      failAt(Where, "unknown statement '" + Words.front() + "'");
    for (StringRef Word : llvm::drop_begin(Words, StartsStatement))
      addWord(D.Statements.back(), Word);
  }
  if (D.Statements.empty())
    failAt(Path, "the description has no statement");
  for (const Statement &S : D.Statements)
    checkStatement(D, S);
  return D;
}

const Statement *Description::find(StringRef Keyword, StringRef Name) const {
  for (const Statement &S : all(Keyword))
    if (S.Name == Name)
      return &S;
  return nullptr;
}

} // namespace hlslspv::run
