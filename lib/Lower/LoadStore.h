/// Reads and writes what an EvalInfo stands for.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// The value of \p Info; an r-value costs nothing.
ir::Value *load(FunctionContext &Ctx, const EvalInfo &Info);

/// The same, with its precision.
inline EvalInfo toRValue(FunctionContext &Ctx, const EvalInfo &Info) {
  return EvalInfo::rvalue(load(Ctx, Info))
      .withRelaxedPrecision(Info.isRelaxedPrecision());
}

/// \p V has the lowered type of the expression that gave \p Place.
void store(FunctionContext &Ctx, const EvalInfo &Place, ir::Value *V);

/// A pointer to \p Info itself if it has an address, or else to a copy.
ir::Value *materialize(FunctionContext &Ctx, const EvalInfo &Info);

/// The scalars of a scalar, vector or matrix at \p Indices, counted row by row.
ir::Value *extractComponents(FunctionContext &Ctx, ir::Value *V,
                             llvm::ArrayRef<uint32_t> Indices);

/// The access path to scalar \p Index of a scalar, vector or matrix type.
llvm::SmallVector<uint32_t, 2> componentPath(const ir::Type *Ty,
                                             uint32_t Index);

ir::Value *extractBits(FunctionContext &Ctx, ir::Value *Word,
                       EvalInfo::Bits Bits);
ir::Value *insertBits(FunctionContext &Ctx, ir::Value *Word, ir::Value *Field,
                      EvalInfo::Bits Bits);

} // namespace hlslspv::lower
