/// Paths, and where they lead.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hlslspv {

/// \p Path as seen from the absolute \p Folder, without its `./` steps. A `..`
/// stays, since the folder before it may be a link.
std::string absolutePath(llvm::StringRef Folder, llvm::StringRef Path);

/// All up to the last separator, and with it. It is empty if there is none.
llvm::StringRef folderOf(llvm::StringRef Path);

/// The file that discards what is written to it.
llvm::StringRef nullDevice();

/// Whether \p Path stands for a stream that the process has open, such as
/// `/dev/stderr`. It may lead to a log that others are writing too.
bool namesOpenStream(llvm::StringRef Path);

/// Where a write to \p Path lands, if its last part is a symbolic link. Unlike
/// `real_path`, this needs no file there.
std::string followLinks(std::string Path);

} // namespace hlslspv
