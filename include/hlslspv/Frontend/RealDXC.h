/// Finds the DXC that takes the jobs for DXIL.
#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace hlslspv {

/// Removes each `--dxc=PATH` from \p Args. Returns the program that the last of
/// them or else `HLSLSPV_DXC` names, which may be none.
std::string takeRealDXC(std::vector<std::string> &Args);

/// The absolute path of the program \p Name, or why a job cannot go there.
/// \p Self is the path of this program.
llvm::Expected<std::string> locateRealDXC(llvm::StringRef Name,
                                          llvm::StringRef Self);

} // namespace hlslspv
