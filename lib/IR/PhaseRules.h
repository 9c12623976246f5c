/// The verifier's rules for what may exist in each phase.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"

namespace hlslspv::ir {

class Module;

/// Takes the name of a function, global or entry point, and its fault.
using FaultHandler =
    llvm::function_ref<void(const llvm::Twine &, const llvm::Twine &)>;

/// Reports what Phase.h rules out in the phase of \p M, which is well formed
/// otherwise.
void checkPhaseRules(const Module &M, FaultHandler Report);

} // namespace hlslspv::ir
