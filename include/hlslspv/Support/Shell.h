/// Command lines as a POSIX shell spells them.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

#include <string>
#include <vector>

namespace hlslspv {

/// Splits a command line at spaces, with a shell's quotes and backslashes.
std::vector<std::string> splitShellWords(llvm::StringRef Line);

/// Quotes \p Word if need be. Allocates nothing, so that a signal handler may
/// call it. LLVM's `printArg` would leave `(`, `;` and `*` to the shell.
void printShellWord(llvm::raw_ostream &OS, llvm::StringRef Word);
std::string joinShellWords(llvm::ArrayRef<std::string> Words);

} // namespace hlslspv
