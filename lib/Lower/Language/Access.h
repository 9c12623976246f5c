/// Lowers the expressions that select a part: members, subscripts and swizzles.
/// A part of an l-value is an l-value, and nothing is loaded to name it.
#pragma once

#include "Context.h"
#include "clang/AST/Expr.h"

namespace hlslspv::lower {

/// Member or element \p Index of a lowered struct, array, matrix or vector.
EvalInfo selectPart(FunctionContext &Ctx, const EvalInfo &Whole,
                    uint32_t Index);
EvalInfo selectField(FunctionContext &Ctx, const EvalInfo &Object,
                     const clang::FieldDecl &Field);

EvalInfo lowerMember(FunctionContext &Ctx, const clang::MemberExpr &E);
EvalInfo lowerSubscript(FunctionContext &Ctx,
                        const clang::ArraySubscriptExpr &E);
EvalInfo lowerSwizzle(FunctionContext &Ctx,
                      const clang::ExtVectorElementExpr &E);

} // namespace hlslspv::lower
