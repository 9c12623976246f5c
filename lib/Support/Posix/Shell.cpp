#include "hlslspv/Support/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace hlslspv {

std::vector<std::string> splitShellWords(StringRef Line) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Line, Saver, Words);
  return {Words.begin(), Words.end()};
}

void printShellWord(raw_ostream &OS, StringRef Word) {
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("_-+=/.,:@%").contains(C);
  };
  if (!Word.empty() && all_of(Word, IsPlain)) {
    OS << Word;
    return;
  }
  OS << '\'';
  for (char C : Word)
    OS << (C == '\'' ? StringRef(R"('\'')") : StringRef(&C, 1));
  OS << '\'';
}

std::string joinShellWords(ArrayRef<std::string> Words) {
  std::string Line;
  raw_string_ostream OS(Line);
  interleave(Words, OS, [&](StringRef Word) { printShellWord(OS, Word); }, " ");
  return Line;
}

} // namespace hlslspv
