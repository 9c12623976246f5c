/// Turns what the constant evaluator knows into IR constants.
#pragma once

#include "Context.h"
#include "hlslspv/AST/Evaluator.h"

namespace hlslspv::lower {

NumberType numberTypeOf(const ir::Type *Scalar);

/// The IR constant for \p Scalar; a literal becomes an int or a float.
ir::Constant *lowerScalarConstant(ir::Module &M, ConstantScalar Scalar);

/// The scalar, vector or matrix \p C with each scalar converted to \p Scalar.
ir::Constant *convertConstant(ir::Module &M, ir::Constant *C,
                              const ir::Type *Scalar);

} // namespace hlslspv::lower
