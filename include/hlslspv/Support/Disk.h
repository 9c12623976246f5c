/// The files of the machine.
#pragma once

#include "llvm/Support/VirtualFileSystem.h"

namespace hlslspv {

/// LLVM's real file system, except that it does not ask the kernel for the true
/// path of each file that it opens, which is slow and of no use here.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> createDiskFileSystem();

} // namespace hlslspv
