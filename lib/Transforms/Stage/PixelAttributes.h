/// Evaluates a pixel shader's inputs elsewhere than at the pixel.
#pragma once

#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::stage {

/// Replaces each OpInterpolateAttribute and OpAttributeAtVertex by reads of the
/// inputs that its value was loaded from.
void expandEvaluations(ir::Module &M, PassContext &Ctx,
                       llvm::ArrayRef<ir::Instruction *> Evaluations);

} // namespace hlslspv::stage
