#include "Positions.h"

#include "clang/Basic/CharInfo.h"
#include "clang/Basic/FileManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hlslspv::server {

/// Drops the first character, and returns its length in UTF-16.
static unsigned consumeCharacter(StringRef &Text) {
  unsigned Bytes =
      isASCII(Text.front())
          ? 1
          : llvm::getUTF8SequenceSize(Text.bytes_begin(), Text.bytes_end());
  Text = Text.drop_front(std::max(Bytes, 1U));
  return Bytes == 4 ? 2 : 1;
}

unsigned countUTF16(StringRef Text) {
  unsigned Units = 0;
  while (!Text.empty())
    Units += consumeCharacter(Text);
  return Units;
}

size_t offsetAt(StringRef Text, lsp::Position Position) {
  StringRef Rest = Text;
  for (int Line = 0; Line < Position.line && !Rest.empty(); ++Line) {
    Rest = Rest.drop_until(isVerticalWhitespace);
    Rest = Rest.substr(Rest.starts_with("\r\n") ? 2 : 1);
  }
  for (int64_t Units = 0; Units < Position.character && !Rest.empty() &&
                          !isVerticalWhitespace(Rest.front());)
    Units += consumeCharacter(Rest);
  return Text.size() - Rest.size();
}

lsp::Position positionAt(StringRef Text, size_t Offset) {
  StringRef Before = Text.take_front(Offset);
  size_t Lines = Before.count('\n') + Before.count('\r') - Before.count("\r\n");
  StringRef Last = Before.substr(Before.find_last_of("\r\n") + 1);
  return {int(Lines), int(countUTF16(Last))};
}

StringRef wordAt(StringRef Text, size_t Offset) {
  auto IsPart = [](char C) { return isAsciiIdentifierContinue(C); };
  while (Offset != 0 && IsPart(Text[Offset - 1]))
    --Offset;
  return Text.drop_front(Offset).take_while(IsPart);
}

std::string canonicalPath(StringRef AbsolutePath) {
  SmallString<256> Path;
  if (llvm::sys::fs::real_path(AbsolutePath, Path)) {
    Path = AbsolutePath;
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  }
  return std::string(Path);
}

SourceLocation Places::written(SourceLocation Loc) const {
  if (Loc.isFileID())
    return Loc;
  SourceLocation Spelled = Sources.getSpellingLoc(Loc);
  return path(Spelled).empty() ? Sources.getFileLoc(Loc) : Spelled;
}

StringRef Places::path(SourceLocation Loc) const {
  FileID Id = Sources.getFileID(Loc);
  auto [Entry, IsNew] = Paths.try_emplace(Id);
  if (!IsNew)
    return Entry->second;
  if (OptionalFileEntryRef File = Sources.getFileEntryRefForID(Id)) {
    SmallString<256> Name(File->getName());
    Sources.getFileManager().makeAbsolutePath(Name);
    Entry->second = canonicalPath(Name);
  }
  return Entry->second;
}

FilePlace Places::place(SourceLocation Loc) const {
  return {path(Loc).str(), Sources.getFileOffset(Loc)};
}

lsp::Position Places::position(SourceLocation Loc) const {
  auto [Id, Offset] = Sources.getDecomposedLoc(Loc);
  unsigned Line = Sources.getLineNumber(Id, Offset);
  StringRef Before = Sources.getBufferData(Id).take_front(Offset).take_back(
      Sources.getColumnNumber(Id, Offset) - 1);
  // An editor hides a file's byte order mark, but counts one that it sent.
  if (Line == 1 && !Known.contains(path(Loc)))
    Before.consume_front("\xEF\xBB\xBF");
  return {int(Line - 1), int(countUTF16(Before))};
}

lsp::Range Places::range(CharSourceRange Range, SourceLocation Loc) const {
  Range = Lexer::makeFileCharRange(Range, Sources, Language);
  if (Range.isInvalid() || !Sources.isWrittenInSameFile(Range.getBegin(), Loc))
    return tokenRange(Loc);
  return {position(Range.getBegin()), position(Range.getEnd())};
}

lsp::Range Places::tokenRange(SourceLocation Loc) const {
  return {position(Loc), position(Loc.getLocWithOffset(tokenText(Loc).size()))};
}

StringRef Places::tokenText(SourceLocation Loc) const {
  return {Sources.getCharacterData(Loc),
          Lexer::MeasureTokenLength(Loc, Sources, Language)};
}

std::optional<lsp::Location> Places::location(SourceLocation Loc) const {
  StringRef Path = path(Loc);
  if (auto Open = Known.find(Path); Open != Known.end())
    return lsp::Location(Open->second, tokenRange(Loc));
  if (Path.empty())
    return std::nullopt;
  if (auto URI = llvm::expectedToOptional(lsp::URIForFile::fromFile(Path)))
    return lsp::Location(*URI, tokenRange(Loc));
  return std::nullopt;
}

} // namespace hlslspv::server
