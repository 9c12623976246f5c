/// Computes componentwise operations on constants, for lowering and the folder.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {

/// \p V if it is a scalar or a composite constant with no undefined part.
Constant *asKnown(Value *V);

/// \p O on known constants, of which a scalar stands for each component. Null
/// if the result is not known, or an operand is null.
Constant *foldComponentwise(Module &M, Op O, const Type *Ty,
                            llvm::ArrayRef<Constant *> Operands);

/// A \p Ty of the parts that \p MakePart gives; null if one of those is.
Constant *buildConstant(Module &M, const Type *Ty,
                        llvm::function_ref<Constant *(unsigned)> MakePart);

} // namespace hlslspv::ir
