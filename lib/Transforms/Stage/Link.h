/// Places a stage's inputs where the previous stage put its outputs.
#pragma once

#include "Signature.h"

namespace hlslspv::stage {

/// Gives each input the location of the output with its semantic, in the
/// reflection that -fvk-stage-io-link names. As in D3D, case does not matter
/// and no index means 0.
void linkInputs(ir::Module &M, PassContext &Ctx,
                llvm::ArrayRef<const Field *> Inputs);

} // namespace hlslspv::stage
