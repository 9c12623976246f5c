#include "SplitCommandLine.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/Text.h"
#include "hlslspv/Support/Paths.h"

#include "llvm/Support/CommandLine.h"

using llvm::StringRef;
using llvm::opt::Arg;

namespace hlslspv {

SplitCommandLine::SplitCommandLine(llvm::ArrayRef<const char *> Given,
                                   llvm::vfs::FileSystem &Files,
                                   StringRef WorkingDirectory,
                                   DiagnosticSink &Diags)
    : Files(Files), WorkingDirectory(WorkingDirectory), Diags(Diags) {
  append(Given);
  separateValues();
  Args = Table.ParseArgs(Texts, MissingIndex, MissingCount);
  recognizeAbsolutePaths();
}

void SplitCommandLine::append(llvm::ArrayRef<const char *> Words) {
  for (const char *Word : Words)
    if (Word[0] == '@')
      appendResponseFile(Word);
    else
      Texts.push_back(Word);
}

/// LLVM's `ExpansionContext` does not tell which files it has read.
void SplitCommandLine::appendResponseFile(const char *Word) {
  auto Resolve = [&](StringRef Path) {
    return WorkingDirectory.empty() ? Path.str()
                                    : absolutePath(WorkingDirectory, Path);
  };
  auto Fail = [&](const llvm::Twine &Reason) {
    Diags.report({}, diag::err_response_file, Reason.str());
  };
  StringRef Name = Word + 1;
  if (llvm::is_contained(Open, Name))
    return Fail("'" + Name + "' names itself");
  auto Bytes = Files.getBufferForFile(Resolve(Name));
  if (Bytes.getError() == std::errc::no_such_file_or_directory)
    return Files.exists(Resolve(Word))
               ? Texts.push_back(Word)
               : Fail("there is no file '" + Name + "'");
  if (!Bytes)
    return Fail("cannot open '" + Name + "': " + Bytes.getError().message());
  llvm::ErrorOr<std::string> Text = decodeText((*Bytes)->getBuffer());
  if (!Text)
    return Fail("a response file must be UTF-8, or UTF-16 with a byte order "
                "mark");

  // By Windows' rules, so that the backslashes in a path stay.
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeWindowsCommandLine(*Text, Saver, Words);
  ResponseFiles.insert(Name);
  Open.push_back(Name);
  append(Words);
  Open.pop_back();
}

/// How many words that follow \p Flag belong to it.
unsigned SplitCommandLine::countValues(const char *Flag) const {
  unsigned Index = 0, Count = 0;
  Table.ParseArgs(Flag, Index, Count);
  return Count;
}

/// As in DXC, one argument may hold a flag, spaces and the flag's value. Its
/// last value keeps any further spaces.
void SplitCommandLine::separateValues() {
  auto MayHoldValue = [&](StringRef Text) {
    return Text.contains(' ') &&
           (Text.starts_with("-") ||
            (Text.starts_with("/") && !Files.exists(Text)));
  };
  if (llvm::none_of(Texts, MayHoldValue))
    return;
  unsigned Owed = 0;
  for (const char *Text : std::exchange(Texts, {})) {
    Texts.push_back(Text);
    if (Owed > 0) {
      --Owed;
      continue;
    }
    auto [First, Rest] = StringRef(Text).split(' ');
    const char *Flag = MayHoldValue(Text) ? Saver.save(First).data() : Text;
    Owed = countValues(Flag);
    if (Owed > 0)
      Texts.back() = Flag;
    for (; Owed > 0 && !(Rest = Rest.ltrim(' ')).empty(); --Owed) {
      StringRef Value = Owed == 1 ? Rest : Rest.split(' ').first;
      Texts.push_back(Saver.save(Value).data());
      Rest = Rest.drop_front(Value.size());
    }
  }
}

/// `/Data/a.hlsl` reads as `/D ata/a.hlsl`, but is meant as a file if it is
/// one.
void SplitCommandLine::recognizeAbsolutePaths() {
  auto IsPath = [&](const Arg *A) {
    return A->getSpelling().starts_with("/") &&
           !A->getOption().matches(OPT_INPUT) &&
           Files.exists(Texts[A->getIndex()]);
  };
  if (llvm::none_of(Args, IsPath))
    return;
  llvm::SmallVector<const char *, 64> Masked(Texts);
  for (const Arg *A : llvm::make_filter_range(Args, IsPath))
    Masked[A->getIndex()] = "input";
  Args = Table.ParseArgs(Masked, MissingIndex, MissingCount);
  for (Arg *A : Args.filtered(OPT_INPUT))
    A->getValues()[0] = Texts[A->getIndex()];
}

} // namespace hlslspv
