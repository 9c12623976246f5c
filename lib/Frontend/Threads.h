/// Gives a compilation a stack that holds our limits, and outlives its crash.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace hlslspv {

void runOnLargeStack(llvm::function_ref<void()> Run);

/// Returns false if \p Run crashed. Its objects are then never destroyed.
bool runSurvivingCrashes(llvm::function_ref<void()> Run);

} // namespace hlslspv
