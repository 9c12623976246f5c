/// The platform's part of Recovery.cpp.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace hlslspv {

/// While \p Run runs, a fault on any thread calls \p Escape there. If that
/// returns, the fault goes to the handler that the process had before.
void withCrashHandlers(void (*Escape)(), llvm::function_ref<void()> Run);

/// Lets this thread catch `std::bad_alloc` when no memory is left.
void prepareToCatch();

} // namespace hlslspv
