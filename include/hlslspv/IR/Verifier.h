/// Checks a module against the rules written in the IR's headers.
#pragma once

#include "llvm/Support/raw_ostream.h"

namespace hlslspv::ir {

class Module;

/// Returns whether \p M is well formed and keeps the rules of its phase, and
/// describes each fault to \p Errors.
bool verify(const Module &M, llvm::raw_ostream &Errors);

} // namespace hlslspv::ir
