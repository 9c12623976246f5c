/// Turns an entry point's attributes into execution modes.
#pragma once

#include "Context.h"
#include <vector>

namespace hlslspv::lower {

/// The modes of an entry point of the context's stage, whose signature is
/// valid. Reports attributes that are missing or wrong.
std::vector<ir::ExecutionMode>
lowerExecutionModes(ModuleContext &Ctx, const clang::FunctionDecl &Function);

} // namespace hlslspv::lower
