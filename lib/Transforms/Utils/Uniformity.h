/// Finds out how values and loops depend on other invocations.
#pragma once

#include "FunctionPasses.h"

namespace hlslspv::transforms {

/// Whether \p V depends only on constants and read-only buffers, the branches
/// that choose it included. Says no if that takes long to tell.
bool isUniform(Workspace &W, ir::Value *V);

/// Whether \p Loop may be waiting for a write by another invocation.
bool mayWaitForOthers(Workspace &W, const ir::LoopInst &Loop);

} // namespace hlslspv::transforms
