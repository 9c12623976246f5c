/// Passes the jobs that are not for SPIR-V to the real DXC.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace hlslspv {

bool isNamedDXC(const char *ProgramName);

/// If the program was started as `dxc` for such a job, runs or refuses it, and
/// returns the exit status.
std::optional<int> forwardToDXC(const char *ProgramName,
                                llvm::ArrayRef<const char *> Args);

} // namespace hlslspv
