/// Converts values between HLSL types.
#pragma once

#include "Context.h"

namespace clang {
class CastExpr;
} // namespace clang

namespace hlslspv::lower {

/// Any conversion that a cast allows: element, splat, truncation or flat.
ir::Value *convert(FunctionContext &Ctx, ir::Value *V, clang::QualType From,
                   clang::QualType To);

/// Likewise, but without loading where the result is a part of \p Operand.
EvalInfo convertInfo(FunctionContext &Ctx, const EvalInfo &Operand,
                     clang::QualType From, clang::QualType To);

/// Converts each scalar of a scalar, vector or matrix to \p Scalar.
ir::Value *convertElements(FunctionContext &Ctx, ir::Value *V,
                           const ir::Type *Scalar);

/// \p V as a \p Ty. One HLSL resource type can have several IR types, which
/// differ in what the declaration adds, such as an image format. The cast
/// between them goes when resources are resolved.
ir::Value *adaptHandles(FunctionContext &Ctx, ir::Value *V, const ir::Type *Ty);

EvalInfo lowerCast(FunctionContext &Ctx, const clang::CastExpr &E);

} // namespace hlslspv::lower
