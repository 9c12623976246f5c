/// Describes an entry point's parameters to the stage I/O pass.
#pragma once

#include "Context.h"
#include "hlslspv/IR/StageAttributes.h"

namespace hlslspv::lower {

/// Classifies the parameters of an entry point of the context's stage, or of
/// its patch-constant function, and reports those that the stage cannot have.
ir::StageSignature lowerSignature(ModuleContext &Ctx,
                                  const clang::FunctionDecl &Function,
                                  bool IsPatchConstant);

/// What a modifier such as `triangle` says of a geometry shader's input.
struct InputPrimitive {
  spv::ExecutionMode Mode;
  unsigned Vertices;
};

std::optional<InputPrimitive> inputPrimitive(const clang::ParmVarDecl &Param);

} // namespace hlslspv::lower
