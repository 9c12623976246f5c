/// Expands the `@files` of a command line, and splits it into flags.
#pragma once

#include "Flags.h"

#include "hlslspv/Basic/Diagnostic.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace hlslspv {

class SplitCommandLine {
public:
  SplitCommandLine(llvm::ArrayRef<const char *> Given,
                   llvm::vfs::FileSystem &Files,
                   llvm::StringRef WorkingDirectory, DiagnosticSink &Diags);

  /// A word for each flag and each value, unless the two are joined.
  llvm::SmallVector<const char *, 64> Texts;
  /// Named as they were given.
  llvm::SmallSetVector<llvm::StringRef, 2> ResponseFiles;
  FlagTable Table;
  llvm::opt::InputArgList Args;
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;

private:
  void append(llvm::ArrayRef<const char *> Words);
  void appendResponseFile(const char *Word);
  unsigned countValues(const char *Flag) const;
  void separateValues();
  void recognizeAbsolutePaths();

  llvm::vfs::FileSystem &Files;
  llvm::StringRef WorkingDirectory;
  DiagnosticSink &Diags;
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver{Allocator};
  /// The response files that are being expanded.
  llvm::SmallVector<llvm::StringRef> Open;
};

} // namespace hlslspv
