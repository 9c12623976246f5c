/// Carries the payload from an amplification shader to its mesh shaders.
#pragma once

#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::stage {

/// Reads a mesh shader's payload under NVIDIA's extension, where each member is
/// a variable with an offset.
ir::Value *loadNVTaskPayload(ir::ModuleBuilder &B, PassContext &Ctx,
                             ir::EntryPoint &Entry, llvm::StringRef Name,
                             const ir::Type *Ty);

/// Replaces each OpEmitMeshTasksEXT by the stores of NVIDIA's extension.
void expandNVDispatches(ir::Module &M, PassContext &Ctx,
                        llvm::ArrayRef<ir::Instruction *> Dispatches);

} // namespace hlslspv::stage
