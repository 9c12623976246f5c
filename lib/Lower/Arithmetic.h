/// Emits componentwise operations on lowered scalars, vectors and matrices.
#pragma once

#include "Context.h"
#include "clang/AST/OperationKinds.h"

namespace hlslspv::lower {

/// Whether \p Ty, which is numeric, is a matrix. One of integers or bools is an
/// array.
inline bool hasRows(const ir::Type *Ty) {
  return Ty->isMatrix() || Ty->isArray();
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

} // namespace hlslspv::lower
