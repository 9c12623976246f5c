/// Follows a path as a case-insensitive file system would.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace hlslspv {

/// \p Path as it is spelled in \p Files, if that differs in letter case. Of
/// several names in a folder, an exact one wins, and then the first in byte
/// order. A relative path starts from \p WorkingDirectory.
std::optional<std::string>
correctLetterCase(llvm::vfs::FileSystem &Files, llvm::StringRef Path,
                  llvm::StringRef WorkingDirectory = {});

} // namespace hlslspv
