/// Lowers the built-in operators.
#pragma once

#include "Context.h"
#include "clang/AST/Expr.h"

namespace hlslspv::lower {

EvalInfo lowerUnary(FunctionContext &Ctx, const clang::UnaryOperator &E);
EvalInfo lowerBinary(FunctionContext &Ctx, const clang::BinaryOperator &E);
EvalInfo lowerConditional(FunctionContext &Ctx,
                          const clang::ConditionalOperator &E);

} // namespace hlslspv::lower
