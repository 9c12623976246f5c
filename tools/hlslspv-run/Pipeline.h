/// Records the work of a compute or graphics pipeline.
#pragma once

#include "Resources.h"

namespace hlslspv::run {

/// One compute shader, or the stages of a graphics pipeline.
void recordPipeline(Resources &Store, llvm::ArrayRef<Shader> Shaders);

} // namespace hlslspv::run
