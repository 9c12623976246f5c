/// Replaces the handles of a work-graph node's records and outputs.
#pragma once

#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::stage {

/// Rewrites all that is reached from \p Port, an OpStagePointer of the form
/// `NodePort`, to use pointers to its array of records.
void expandNodePort(ir::Module &M, PassContext &Ctx, ir::Instruction &Port);

} // namespace hlslspv::stage
