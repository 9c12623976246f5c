#include "PlainLexer.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Endian.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

/// Characters that are tested at once.
using Block = uint8_t __attribute__((vector_size(16)));

struct Character {
  /// The token that it is alone, twice, and before `=`.
  tok::TokenKind Alone = tok::unknown;
  tok::TokenKind Doubled = tok::unknown;
  tok::TokenKind WithEqual = tok::unknown;
  /// Whether Clang may take it as more of an operator, or of a word or number.
  bool ExtendsOperator = false;
  bool ExtendsWord = false;
};

constexpr std::array<Character, 256> Characters = [] {
  using namespace tok;
  std::array<Character, 256> Table;
  Table['('] = {l_paren};
  Table[')'] = {r_paren};
  Table['['] = {l_square};
  Table[']'] = {r_square};
  Table['{'] = {l_brace};
  Table['}'] = {r_brace};
  Table[','] = {comma};
  Table[';'] = {semi};
  Table['~'] = {tilde};
  Table['.'] = {period};
  Table['?'] = {question};
  Table[':'] = {colon, coloncolon};
  Table['+'] = {plus, plusplus, plusequal};
  Table['-'] = {minus, minusminus, minusequal};
  Table['*'] = {star, unknown, starequal};
  Table['/'] = {slash, unknown, slashequal};
  Table['%'] = {percent, unknown, percentequal};
  Table['&'] = {amp, ampamp, ampequal};
  Table['|'] = {tok::pipe, pipepipe, pipeequal};
  Table['^'] = {caret, unknown, caretequal};
  Table['!'] = {exclaim, unknown, exclaimequal};
  Table['='] = {equal, equalequal};
  Table['<'] = {less, lessless, lessequal};
  Table['>'] = {greater, unknown, greaterequal}; // `>>` becomes two tokens.
  for (char C : std::string_view(".?:+-*/%&|^!=<>#\\"))
    Table[C].ExtendsOperator = true;
  for (char C : std::string_view("$?\"'\\"))
    Table[C].ExtendsWord = true;
  Table[0].ExtendsWord = true; // It marks the completion point.
  for (unsigned C = 128; C < Table.size(); ++C)
    Table[C].ExtendsWord = true;
  return Table;
}();

} // namespace

static const Character &describe(char C) { return Characters[uint8_t(C)]; }

static unsigned readNumber(StringRef Text, Token &Tok) {
  StringRef Number =
      Text.take_while([](char C) { return isPreprocessingNumberBody(C); });
  const char Next = *Number.end();
  if (describe(Next).ExtendsWord)
    return 0;
  if (!llvm::all_of(Number, isDigit)) {
    const char Last = toLowercase(Number.back());
    if (Last == 'e' || Last == 'p' || // A sign may belong to it.
        sema::getNumericLiteralLength(Number) != Number.size())
      return 0;
  }
  Tok.setKind(tok::numeric_constant);
  Tok.setLiteralData(Number.data());
  return Number.size();
}

static unsigned readPunctuator(StringRef Text, Token &Tok) {
  const Character &First = describe(Text[0]);
  tok::TokenKind Kind = First.Alone;
  unsigned Length = 1;
  if (First.ExtendsOperator & describe(Text[1]).ExtendsOperator) {
    if (describe(Text[2]).ExtendsOperator)
      return 0;
    Length = 2;
    if (Text[1] == Text[0])
      Kind = First.Doubled;
    else
      Kind = Text[1] == '=' ? First.WithEqual : tok::unknown;
  }
  Tok.setKind(Kind);
  return Kind == tok::unknown ? 0 : Length;
}

/// How many of \p Text are a name's, found without a branch to mispredict.
static unsigned countNameCharacters(Block Text) {
  const auto IsName =
      ((Text | 0x20) - 'a' < 26) | (Text - '0' < 10) | (Text == '_');
  const auto Halves =
      std::bit_cast<std::array<llvm::support::ulittle64_t, 2>>(IsName);
  const unsigned First = std::countr_one<uint64_t>(Halves[0]) / 8;
  const unsigned Second = std::countr_one<uint64_t>(Halves[1]) / 8;
  return First + (First / 8 * Second);
}

unsigned PlainLexer::readWord(StringRef Text, Token &Tok) {
  Block Start;
  std::memcpy(&Start, Text.data(), sizeof Start);
  unsigned Length = countNameCharacters(Start);
  constexpr Block Places = {0, 1, 2,  3,  4,  5,  6,  7,
                            8, 9, 10, 11, 12, 13, 14, 15};
  const auto Spelling =
      std::bit_cast<Prefix>(Start & (Places < uint8_t(Length)));
  const bool IsLong = Length == sizeof Start;
  if (IsLong)
    while (isAsciiIdentifierContinue(Text.data()[Length]))
      ++Length;
  if (describe(Text.data()[Length]).ExtendsWord)
    return 0;

  constexpr uint64_t Scatter = 0x9e3779b97f4a7c15;
  KnownWord &Known =
      RecentWords[((Spelling[0] ^ (Spelling[1] * 31)) * Scatter) >>
                  (64 - RecentWordBits)];
  if (IsLong || Known.Spelling != Spelling) {
    IdentifierInfo *Name = PP.getIdentifierInfo(Text.take_front(Length));
    Known = {Spelling, Name, Words.lookup(Name)};
  }
  if (Known.Name->isHandleIdentifierCase())
    return 0;
  Tok.setIdentifierInfo(Known.Name);
  Known.Class.applyTo(Tok);
  return Length;
}

unsigned PlainLexer::read(StringRef Text, Token &Tok) {
  if (isAsciiIdentifierStart(Text[0]))
    return readWord(Text, Tok);
  if (isDigit(Text[Text[0] == '.']))
    return readNumber(Text, Tok);
  return readPunctuator(Text, Tok);
}

/// Moves \p At past white space, and returns the flags that this gives a token.
static unsigned skipSpace(const char *&At) {
  // Most tokens follow one space or none.
  const bool HasSpace = *At == ' ';
  At += HasSpace;
  if (!isWhitespace(*At))
    return HasSpace * Token::LeadingSpace;
  bool StartsLine = false;
  for (; isWhitespace(*At); ++At)
    StartsLine |= isVerticalWhitespace(*At);
  return (StartsLine * Token::StartOfLine) |
         (isHorizontalWhitespace(At[-1]) * Token::LeadingSpace);
}

void PlainLexer::append(TokenArray &Tokens, Majorness Packing) {
  // There is none within a macro. Lexer is the only kind that there is.
  auto *File = static_cast<Lexer *>(PP.getCurrentLexer());
  if (!File || File->isPragmaLexer())
    return;
  const StringRef Buffer = File->getBuffer();
  const SourceLocation Start = File->getFileLoc();
  const char *Taken = File->getBufferLocation();
  while (Tokens.size() < limits::Tokens) {
    const char *At = Taken;
    const unsigned Flags = skipSpace(At);
    const StringRef Text(At, Buffer.end() - At);
    Token &Tok = Tokens.emplace_back();
    const unsigned Length = Text.size() < sizeof(Block) ? 0 : read(Text, Tok);
    if (Length == 0) {
      Tokens.pop_back();
      break;
    }
    Tok.setLocation(Start.getLocWithOffset(At - Buffer.begin()));
    Tok.setLength(Length);
    Tok.setFlag(Token::TokenFlags(Flags));
    Tok.Packing = Packing;
    Taken = At + Length;
  }
  // Just after a token, a lexer's only state is its place.
  if (Taken != File->getBufferLocation())
    File->seek(Taken - Buffer.begin(), /*IsAtStartOfLine=*/false);
}

} // namespace hlslspv::parse
