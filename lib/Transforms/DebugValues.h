/// Follows the source's variables through optimization; see IR/DebugInfo.h.
#pragma once

#include "hlslspv/IR/Instruction.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::transforms {

/// Records each assignment to a part of a source variable that constants
/// select. Does nothing without rich debug information.
/// Requires: nothing is inlined or promoted yet.
/// Before:   store (chain v, 1), x
/// After:    store (chain v, 1), x; debug_value x, 1 [variable "v"]
void trackVariables(ir::Module &M, PassContext &Ctx);

/// Where a debug value names a composite that is about to be removed, makes it
/// name the parts, which may well remain.
void salvageDebugValues(ir::Module &M, ir::Block &Top,
                        llvm::function_ref<bool(const ir::Value *)> IsDead);

} // namespace hlslspv::transforms
