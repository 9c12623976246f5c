/// A file system whose files come from a function.
#pragma once

#include "llvm/Support/VirtualFileSystem.h"

#include <functional>
#include <optional>
#include <string>

namespace hlslspv {

/// Returns the bytes of the file at a path, or nothing if there is none.
using FileLoader = std::function<std::optional<std::string>(llvm::StringRef)>;

/// \p Load is asked once about each place where an include might be, and every
/// folder exists. It serves one compilation at a time. If \p ListsDisk, folders
/// list the names that are on disk.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
createCallbackFileSystem(FileLoader Load, bool ListsDisk = false);

} // namespace hlslspv
