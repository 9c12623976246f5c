/// The headers in Headers/, which are part of the binary.
#pragma once

#include "llvm/Support/VirtualFileSystem.h"

namespace hlslspv {

/// Searched after the user's folders.
inline constexpr llvm::StringLiteral BuiltinHeaderFolder = "/<hlslspv>";

/// A file system that holds only that folder.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> createBuiltinHeaders();

} // namespace hlslspv
