/// Emits componentwise operations on lowered scalars, vectors and matrices.
#pragma once

#include "Context.h"
#include "clang/AST/OperationKinds.h"
#include "llvm/Support/SaveAndRestore.h"

namespace hlslspv::lower {

/// Whether \p Ty, which is numeric, is a matrix. One of integers or bools is an
/// array.
inline bool hasRows(const ir::Type *Ty) {
  return Ty->isMatrix() || Ty->isArray();
}

/// The r-value that \p Emit gives, with all that it emits at one precision.
template <typename F>
EvalInfo compute(FunctionContext &Ctx, bool IsRelaxed, F Emit) {
  const llvm::SaveAndRestore Outer(Ctx.B.Flags);
  Ctx.B.Flags.RelaxedPrecision = IsRelaxed;
  return EvalInfo::rvalue(Emit()).withRelaxedPrecision(IsRelaxed);
}

/// Calls \p Apply with the operands if they are scalars or vectors. If the
/// first is a matrix, calls it for each row, and makes a matrix of the results.
ir::Value *
mapRows(FunctionContext &Ctx, llvm::ArrayRef<ir::Value *> Operands,
        llvm::function_ref<ir::Value *(llvm::ArrayRef<ir::Value *>)> Apply);

/// An arithmetic, bitwise, logical or comparison operator with HLSL's meaning,
/// on operands of one type. Bools have no arithmetic and no order.
ir::Value *emitBinary(FunctionContext &Ctx, clang::BinaryOperatorKind Kind,
                      ir::Value *Left, ir::Value *Right);

/// `+`, `-`, `~` or `!`.
ir::Value *emitUnary(FunctionContext &Ctx, clang::UnaryOperatorKind Kind,
                     ir::Value *V);

/// \p Condition is one bool, or has the shape of the other two.
ir::Value *emitSelect(FunctionContext &Ctx, ir::Value *Condition,
                      ir::Value *IfTrue, ir::Value *IfFalse);

// The same on r-values. The result has the operands' precision, and is a
// constant or a specialization constant if they are.
EvalInfo applyBinary(FunctionContext &Ctx, clang::BinaryOperatorKind Kind,
                     const EvalInfo &Left, const EvalInfo &Right);
EvalInfo applyUnary(FunctionContext &Ctx, clang::UnaryOperatorKind Kind,
                    const EvalInfo &Operand);
EvalInfo applySelect(FunctionContext &Ctx, const EvalInfo &Condition,
                     const EvalInfo &IfTrue, const EvalInfo &IfFalse);

} // namespace hlslspv::lower
