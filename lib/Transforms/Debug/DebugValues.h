/// Keeps debug values true while the code around them changes; see
/// IR/DebugInfo.h.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::transforms {

/// Adds a debug value before \p Record, for the part of its value that \p Path
/// selects.
ir::Instruction *recordPart(ir::Module &M, ir::Instruction &Record,
                            ir::Value *Part, llvm::ArrayRef<ir::Value *> Path);

/// Makes debug values name only what dead code removal is about to leave
/// intact: the parts of a dead composite, and the live lanes of a vector.
/// \p DeadLanes gives a mask, which is all ones for a dead value.
void salvageDebugValues(
    ir::Module &M, ir::Block &Top,
    llvm::function_ref<uint32_t(const ir::Value *)> DeadLanes);

/// Erases the debug values that another replaces before any code runs.
void eraseOverwrittenDebugValues(ir::Block &B);

/// Erases the debug values of inlined calls that have no code left to stop in.
void eraseDebugValuesOfEmptyCalls(ir::Function &F);

} // namespace hlslspv::transforms
