/// Hashes and files, as the parts of the batch mode share them.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace hlslspv::batch {

/// 128 bits of a hash of \p Bytes, in hexadecimal.
std::string digestOf(llvm::StringRef Bytes);

std::string contentsOrNothing(llvm::StringRef Path);

llvm::Error cannotWrite(llvm::StringRef Path, const llvm::Twine &Reason);
llvm::Error createFolder(llvm::StringRef Path);
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Contents);

} // namespace hlslspv::batch
