/// Lowers expressions. Hoisting has seen to it that the order of their operands
/// does not matter.
#pragma once

#include "Context.h"
#include "clang/AST/Expr.h"

namespace hlslspv::lower {

/// After an error the result is an undefined value of the right type.
EvalInfo lowerExpr(FunctionContext &Ctx, const clang::Expr &E);

/// \p E as an r-value.
EvalInfo lowerOperand(FunctionContext &Ctx, const clang::Expr &E);

/// The value of \p E, loaded if it is an l-value; null for void.
ir::Value *lowerRValue(FunctionContext &Ctx, const clang::Expr &E);

/// Lowers operands 0 to \p Count - 1, or under -right-to-left the reverse.
inline void forEachOperand(FunctionContext &Ctx, unsigned Count,
                           llvm::function_ref<void(unsigned)> Lower) {
  for (unsigned I = 0; I != Count; ++I)
    Lower(Ctx.Mod.Opts.Developer.RightToLeft ? Count - 1 - I : I);
}

/// Likewise for two operands.
inline void lowerBoth(FunctionContext &Ctx, llvm::function_ref<void()> First,
                      llvm::function_ref<void()> Second) {
  forEachOperand(Ctx, 2, [&](unsigned I) { I == 0 ? First() : Second(); });
}

/// An undefined value of \p E's type, to go on with after an error.
EvalInfo undefinedResult(FunctionContext &Ctx, const clang::Expr &E);

/// The same, after an internal error: the checker should have refused \p E.
EvalInfo reportAccepted(FunctionContext &Ctx, const clang::Expr &E);

/// The value of \p E if the evaluator knows it; otherwise null.
ir::Constant *tryLowerConstant(ModuleContext &Ctx, const clang::Expr &E);

/// The constant or specialization constant that \p E is; null if it is neither.
ir::Value *tryLowerSpecConstant(ModuleContext &Ctx, const clang::Expr &E);

} // namespace hlslspv::lower
