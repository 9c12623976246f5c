/// Finds values that all invocations agree on.
#pragma once

#include "FunctionPasses.h"

namespace hlslspv::transforms {

/// Whether \p V depends only on constants and read-only buffers, the branches
/// that choose it included. Says no if that takes long to tell.
bool isUniform(Workspace &W, ir::Value *V);

} // namespace hlslspv::transforms
