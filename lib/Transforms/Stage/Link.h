/// Places a stage's inputs where the previous stage put its outputs.
#pragma once

#include "Signature.h"

namespace hlslspv::stage {

/// Connects each input to the outputs with its semantics, in the reflection
/// that -fvk-stage-io-link names. As in D3D, case does not matter, no index
/// means 0, and each register of an array or a matrix has an index of its own.
///
/// Vulkan connects only equal types. So each output that is read gets one
/// variable of its own type, from \p Declare, and an input of another type gets
/// `Registers` in place of a variable.
///
///   outputs:    float2 uv[2] : T0          float2 w : T2
///   inputs:     float2 a : T0, float2 b[2] : T1
///   variables:  float2 in.var.T0[2]        float2 in.var.T2
///   values:     a = T0[0], b = {T0[1], T2}
void linkInputs(ir::Module &M, PassContext &Ctx, llvm::ArrayRef<Field *> Inputs,
                llvm::function_ref<void(Field &)> Declare);

} // namespace hlslspv::stage
