/// The entry point that libFuzzer calls. Each target defines `fuzz`.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace hlslspv {

/// Returns for any input; a crash, a hang or a leak is a finding.
void fuzz(llvm::StringRef Input);

/// Makes it a finding if the compiler blames itself in \p Output.
void checkForOwnFault(llvm::StringRef Output, llvm::StringRef Input);

} // namespace hlslspv
