/// Splits the IR's text form into tokens.

#include "TextCursor.h"
#include "TextForm.h"

namespace hlslspv::ir::text {

using llvm::StringRef;

static size_t tokenLength(StringRef Line) {
  auto EndsWord = [](char C) {
    return !isWordCharacter(C) && C != '-' && C != '+' && C != SuffixMark;
  };
  size_t Length = StringRef("%@$").contains(Line[0]);
  if (Line.substr(Length).starts_with('"'))
    Length = std::min(Line.find('"', Length + 1), Line.size() - 1) + 1;
  return std::clamp<size_t>(Line.find_if(EndsWord, Length), 1, Line.size());
}

/// The text between the quotes that \p Quoted starts with.
static std::string unescape(StringRef Quoted) {
  std::string Text;
  StringRef Rest = Quoted.drop_front().split('"').first;
  while (!Rest.empty()) {
    unsigned Code = 0;
    if (Rest[0] == '\\' && !Rest.substr(1, 2).getAsInteger(16, Code)) {
      Text += char(Code);
      Rest = Rest.substr(3);
    } else {
      Text += Rest[0];
      Rest = Rest.substr(Rest.starts_with("\\\\") ? 2 : 1);
    }
  }
  return Text;
}

std::string nameOf(StringRef Spelling) {
  StringRef Name = Spelling.substr(1);
  if (Name.starts_with('"'))
    return unescape(Name);
  return Name.empty() || llvm::isDigit(Name[0])
             ? ""
             : Name.split(SuffixMark).first.str();
}

Cursor::Cursor(StringRef Text) {
  unsigned Number = 0;
  for (StringRef Line : llvm::split(Text, '\n')) {
    ++Number;
    for (StringRef Rest = Line.ltrim();
         !Rest.empty() && !Rest.starts_with("//");) {
      size_t Length = tokenLength(Rest);
      Tokens.push_back({Rest.take_front(Length), Number,
                        unsigned(Line.size() - Rest.size() + 1)});
      Rest = Rest.drop_front(Length).ltrim();
    }
  }
  Tokens.push_back({{}, Number, 1});
}

bool Cursor::atNumber() const {
  return !atEnd() && llvm::isDigit(peek().Text[0]);
}

StringRef Cursor::take() {
  if (!atEnd())
    return Tokens[Position++].Text;
  fail("the text ends too early");
  return {};
}

bool Cursor::accept(StringRef Text) {
  bool Found = at(Text);
  Position += Found;
  return Found;
}

void Cursor::expect(StringRef Text) {
  if (!accept(Text))
    fail("expected '" + Text + "'");
}

uint64_t Cursor::number(uint64_t Maximum) {
  uint64_t Number = 0;
  if (!take().getAsInteger(0, Number) && Number <= Maximum)
    return Number;
  failBack("expected a number up to " + llvm::Twine(Maximum));
  return 0;
}

std::string Cursor::string() {
  if (atPrefix('"'))
    return unescape(take());
  fail("expected a string");
  return {};
}

unsigned Cursor::oneOf(llvm::ArrayRef<llvm::StringLiteral> Names) {
  const auto *Found = llvm::find(Names, take());
  if (Found != Names.end())
    return Found - Names.begin();
  failBack("expected one of " + llvm::join(Names, ", "));
  return 0;
}

void Cursor::list(StringRef Close, llvm::function_ref<void()> Item) {
  if (accept(Close))
    return;
  do
    Item();
  while (accept(","));
  expect(Close);
}

void Cursor::fail(const llvm::Twine &Message) {
  if (Failure.empty())
    Failure = (llvm::Twine(peek().Line) + ":" + llvm::Twine(peek().Column) +
               ": " + Message)
                  .str();
  Position = Tokens.size() - 1;
}

void Cursor::failBack(const llvm::Twine &Message) {
  Position -= Position != 0;
  fail(Message);
}

} // namespace hlslspv::ir::text
