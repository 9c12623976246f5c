/// The entry point that libFuzzer calls. Each target defines `fuzz`.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace hlslspv {

inline bool HasReadSeeds = false;

/// Returns for any input; a crash, a hang or a leak is a finding. Most inputs
/// for which it returns false are dropped, so that errors do not crowd out the
/// inputs that reach the later steps.
bool fuzz(llvm::StringRef Input);

/// Makes it a finding if the compiler blames itself in \p Output.
void checkForOwnFault(llvm::StringRef Output, llvm::StringRef Input);

} // namespace hlslspv
