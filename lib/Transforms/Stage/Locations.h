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

uint64_t countLocations(const ir::Type *Ty);

/// Whether a pixel shader's input is not interpolated, by its type or modifier.
bool isFlat(const Field &F);
/// Whether two inputs of a pixel shader ask for the same interpolation.
bool haveSameModifiers(const Field &A, const Field &B);

/// Reports a pixel shader's inputs that the previous stage has put in one
/// location, and that are interpolated differently. Each must have a location.
void checkSharedLocations(PassContext &Ctx,
                          llvm::ArrayRef<const Field *> Inputs);

} // namespace hlslspv::stage
