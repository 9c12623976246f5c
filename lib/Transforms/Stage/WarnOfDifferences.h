/// The difference from `dxc -spirv` that has to be found before inlining.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::transforms {

/// Warns where \p PatchConstant reads a static that \p ControlPoint writes.
void warnOfSharedStatics(ir::Function &ControlPoint,
                         ir::Function &PatchConstant, DiagnosticSink &Diags);

} // namespace hlslspv::transforms
