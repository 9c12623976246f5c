/// Paths, and where they lead.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hlslspv {

/// \p Path as seen from the absolute \p Folder, without its `./` steps. A `..`
/// stays, since the folder before it may be a link.
std::string absolutePath(llvm::StringRef Folder, llvm::StringRef Path);

/// Where a write to \p Path lands, if its last part is a symbolic link. Unlike
/// `real_path`, this needs no file there.
std::string followLinks(std::string Path);

} // namespace hlslspv
