/// Lowers the intrinsics and methods that belong to particular stages.
#pragma once

#include "Context.h"

namespace clang {
class CallExpr;
} // namespace clang

namespace hlslspv::lower {

/// Ray tracing but for RayQuery, mesh shading, the evaluation of a pixel's
/// attributes, and the methods of streams and patches.
EvalInfo lowerStageIntrinsic(FunctionContext &Ctx, const clang::CallExpr &E);

/// Loads the module's one variable for a built-in input.
ir::Value *loadBuiltIn(FunctionContext &Ctx, spv::BuiltIn Which,
                       const ir::Type *Ty);

} // namespace hlslspv::lower
