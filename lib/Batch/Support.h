/// Hashes, paths and shell words, as the parts of the batch mode share them.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace hlslspv::batch {

/// 128 bits of a hash of \p Bytes, in hexadecimal.
std::string digestOf(llvm::StringRef Bytes);

std::string absolutePath(llvm::StringRef Folder, llvm::StringRef Path);

/// \p Words as a POSIX shell reads them back.
std::string shellWords(llvm::ArrayRef<std::string> Words);

llvm::Error createFolder(llvm::StringRef Path);
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Contents);

} // namespace hlslspv::batch
