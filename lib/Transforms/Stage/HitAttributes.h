/// Gives an intersection shader the one variable of attributes that it may
/// have.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::stage {

/// Where \p Entry reports several types, the largest carries the words of each
/// at its start, as Direct3D's memory for attributes does.
void mergeHitAttributes(ir::Module &M, DiagnosticSink &Diags,
                        ir::EntryPoint &Entry);

} // namespace hlslspv::stage
