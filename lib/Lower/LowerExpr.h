/// Lowers expressions, left to right and each exactly once.
#pragma once

#include "Context.h"
#include "clang/AST/Expr.h"

namespace hlslspv::lower {

/// After an error the result is an undefined value of the right type.
EvalInfo lowerExpr(FunctionContext &Ctx, const clang::Expr &E);

/// The value of \p E, loaded if it is an l-value; null for void.
ir::Value *lowerRValue(FunctionContext &Ctx, const clang::Expr &E);

/// An undefined value of \p E's type, to go on with after an error.
EvalInfo undefinedResult(FunctionContext &Ctx, const clang::Expr &E);

/// The value of \p E if the evaluator knows it; otherwise null.
ir::Constant *tryLowerConstant(ModuleContext &Ctx, const clang::Expr &E);

/// The constant or specialization constant that \p E is; null if it is neither.
ir::Value *tryLowerSpecConstant(ModuleContext &Ctx, const clang::Expr &E);

} // namespace hlslspv::lower
