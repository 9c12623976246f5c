/// What operators and intrinsics make of constant scalars.
#pragma once

#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"

#include "clang/AST/OperationKinds.h"

namespace hlslspv {

ConstantScalar applyOperator(clang::UnaryOperatorKind Op, ConstantScalar A);

/// Requires: both have one kind. Nothing for an integer division by zero.
std::optional<ConstantScalar> applyOperator(clang::BinaryOperatorKind Op,
                                            ConstantScalar A, ConstantScalar B);

/// Computes one component of a call from those of its arguments.
using IntrinsicFunction =
    std::optional<ConstantScalar>(llvm::ArrayRef<ConstantScalar>);

/// Null unless calls of \p Math that give \p Result can be constant
/// expressions.
IntrinsicFunction *findConstantIntrinsic(MathFunction Math, ScalarKind Result);

} // namespace hlslspv
