/// Lowers the user's functions and the calls to them.
#pragma once

#include "Context.h"

namespace clang {
class CallExpr;
} // namespace clang

namespace hlslspv::lower {

/// Lowers \p Decl and all that it calls, once. A method's first parameter
/// points to its object. Returns null after reporting, at \p Use, a function
/// that has no body.
///
/// Where one of \p Arguments is a swizzle or a bit-field, its parameter points
/// to the whole vector or word, and the function is lowered anew for that part.
ir::Function *lowerFunction(ModuleContext &Ctx, const clang::FunctionDecl &Decl,
                            clang::SourceLocation Use = {},
                            llvm::ArrayRef<EvalInfo> Arguments = {});

/// Whether a parameter is a pointer, not a value: `out`, `inout` and reference
/// parameters. It has the Function class until it is inlined.
bool isPassedByPointer(const clang::ParmVarDecl &Param);

/// A function that makes a RayQuery in place uses \p Query, if that is given.
EvalInfo lowerCall(FunctionContext &Ctx, const clang::CallExpr &E,
                   ir::Value *Query = nullptr);

} // namespace hlslspv::lower
