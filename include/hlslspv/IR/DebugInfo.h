/// The source's variables, as a debugger shows them.
///
/// A variable is followed by the OpDebugValue after each assignment and each
/// merge, so passes may split, promote and inline without knowing of it. Those
/// instructions are no reason to keep a value or a branch: debug information
/// must not change which resources and inputs a shader uses.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {

/// A local variable or parameter. Made with `Module::make`.
struct SourceVariable {
  llvm::StringRef Name = {};
  const Type *Ty = nullptr; ///< As lowering gave it.
  Location Loc = {};
  const Scope *InScope = nullptr;
  unsigned ArgumentNumber = 0; ///< From 1; 0 for a local variable.
};

} // namespace hlslspv::ir
