/// The SPIR-V operation behind each operator, for the evaluator and lowering.
#pragma once

#include "hlslspv/Basic/ScalarArithmetic.h"

#include "clang/AST/OperationKinds.h"

namespace hlslspv {

/// Requires: \p Kind is neither an assignment nor a comma. The count of a shift
/// must be masked first.
spv::Op getOpcode(clang::BinaryOperatorKind Kind, NumberType Operands);

/// Requires: \p Kind is `-`, `~` or `!`.
spv::Op getOpcode(clang::UnaryOperatorKind Kind, NumberType Operand);

} // namespace hlslspv
