/// Lowers built-in object types, intrinsics, and objects' methods.
#pragma once

#include "Context.h"

namespace clang {
class CallExpr;
} // namespace clang

namespace hlslspv::lower {

/// Requires: isObjectType(T).
const ir::Type *lowerObjectType(ModuleContext &Ctx, clang::QualType T);

/// The image type of a texture, typed buffer or subpass input; a sampled image
/// for vk::SampledTexture. \p Format replaces the one that the element implies.
const ir::Type *lowerImageType(ModuleContext &Ctx, clang::QualType T,
                               std::optional<spv::ImageFormat> Format = {});

/// Requires: the callee satisfies isBuiltin.
EvalInfo lowerBuiltinCall(FunctionContext &Ctx, const clang::CallExpr &Call);

/// These two move the whole texel, of type `Texel.texelType()`.
ir::Value *loadTexel(FunctionContext &Ctx, const EvalInfo &Texel);
void storeTexel(FunctionContext &Ctx, const EvalInfo &Texel, ir::Value *V);

} // namespace hlslspv::lower
