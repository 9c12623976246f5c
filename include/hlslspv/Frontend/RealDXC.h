/// Finds the DXC that takes the jobs for DXIL.
#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace hlslspv {

/// Removes each `--dxc=PATH` from \p Args. Returns the program that the last of
/// them or else `HLSLSPV_DXC` names, which may be none.
std::string takeRealDXC(std::vector<std::string> &Args);

/// Removes the flags for our own warnings, on which DXC's -WX would fail. A
/// response file, read from \p Folder, is spelled out only if it holds one.
void dropOwnWarningFlags(std::vector<std::string> &Args,
                         llvm::StringRef Folder = "");

/// The absolute path of the program \p Name, or why a job cannot go there.
/// \p Self is the path of this program.
llvm::Expected<std::string> locateRealDXC(llvm::StringRef Name,
                                          llvm::StringRef Self);

} // namespace hlslspv
