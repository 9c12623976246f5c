/// Numbers the stage variables that are not built-ins.
#pragma once

#include "Signature.h"

namespace hlslspv::stage {

/// Decorates each field's variable with its location. The fields are all
/// inputs or all outputs, in the source's order; there is at least one.
///
/// A field keeps the location that `vk::location` or its render target gives
/// it. The others take the first free ones.
void assignLocations(ir::Module &M, PassContext &Ctx,
                     llvm::ArrayRef<const Field *> Fields);

/// Reports a pixel shader's inputs that the previous stage has put in one
/// location, and that are interpolated differently. Each must have a location.
void checkSharedLocations(PassContext &Ctx,
                          llvm::ArrayRef<const Field *> Inputs);

} // namespace hlslspv::stage
