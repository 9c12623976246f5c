/// Lowers built-in object types, intrinsics, and objects' methods.
#pragma once

#include "Context.h"

namespace clang {
class CallExpr;
} // namespace clang

namespace hlslspv::lower {

/// Requires: isObjectType(T).
const ir::Type *lowerObjectType(ModuleContext &Ctx, clang::QualType T);

/// Requires: the callee satisfies isBuiltin.
EvalInfo lowerBuiltinCall(FunctionContext &Ctx, const clang::CallExpr &Call);

/// These two move the whole texel, of type `Texel.texelType()`.
ir::Value *loadTexel(FunctionContext &Ctx, const EvalInfo &Texel);
void storeTexel(FunctionContext &Ctx, const EvalInfo &Texel, ir::Value *V);

} // namespace hlslspv::lower
