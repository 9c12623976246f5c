/// Paths, as text.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace hlslspv {

/// \p Path as seen from the absolute \p Folder, without its `./` steps. A `..`
/// stays, since the folder before it may be a link.
std::string absolutePath(llvm::StringRef Folder, llvm::StringRef Path);

} // namespace hlslspv
