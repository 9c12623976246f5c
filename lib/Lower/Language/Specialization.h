/// Emits operations that become specialization constants where their operands
/// and SPIR-V allow it, and instructions otherwise.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

ir::Value *emitOperation(FunctionContext &Ctx, ir::Op Opcode,
                         const ir::Type *Ty,
                         llvm::ArrayRef<ir::Value *> Operands);

/// A vector may be made of smaller vectors.
ir::Value *emitComposite(FunctionContext &Ctx, const ir::Type *Ty,
                         llvm::ArrayRef<ir::Value *> Parts);

/// \p Scalar in every component of a scalar, vector or matrix.
ir::Value *emitSplat(FunctionContext &Ctx, const ir::Type *Ty,
                     ir::Value *Scalar);

ir::Value *emitExtract(FunctionContext &Ctx, ir::Value *Composite,
                       uint32_t Index);

/// Components of a scalar or vector.
ir::Value *emitSwizzle(FunctionContext &Ctx, ir::Value *V,
                       llvm::ArrayRef<uint32_t> Indices);

} // namespace hlslspv::lower
