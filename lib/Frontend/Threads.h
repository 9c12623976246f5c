/// Runs a compilation on a thread of its own, whose stack holds our limits.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace hlslspv {

void runOnLargeStack(llvm::function_ref<void()> Run);

/// Returns false if \p Run crashed. Its objects are then never destroyed.
bool runSurvivingCrashes(llvm::function_ref<void()> Run);

} // namespace hlslspv
