/// Reads source files as people save them.
#pragma once

#include "llvm/Support/VirtualFileSystem.h"

namespace hlslspv {

/// A file that has been read already.
std::unique_ptr<llvm::vfs::File>
createOpenFile(const llvm::vfs::Status &Info,
               std::unique_ptr<llvm::MemoryBuffer> Text);

/// The text of \p Bytes in UTF-8, which is all that Clang's lexer reads. UTF-16
/// and UTF-32 are converted; other bytes keep their places.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
decodeSource(std::unique_ptr<llvm::MemoryBuffer> Bytes);

/// A view of \p Files in which every file is decoded, with the built-in
/// headers. If \p IgnoresCase, a path may differ from a file's in letter case.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
createSourceFileSystem(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
                       bool IgnoresCase);

} // namespace hlslspv
