/// Says what is shared between invocations in the terms of the memory model.
#pragma once

#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::transforms {

/// Marks as volatile the built-in inputs that can change while a shader runs.
/// If an option or a capability asks for the Vulkan memory model, replaces the
/// Coherent and Volatile decorations, which that lacks, by operands of each
/// access, and adjusts scopes and barriers to it.
/// Requires: accesses are final.
/// Before:   x = load p                  (p points into a Coherent variable)
/// After:    x = load p, MakePointerVisible | NonPrivatePointer, QueueFamily
void applyMemoryModel(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv::transforms
