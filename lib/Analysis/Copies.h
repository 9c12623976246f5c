/// What the plans for private and for shared arguments have in common.
#pragma once

#include "hlslspv/Analysis/Arguments.h"

namespace hlslspv::analysis {

bool isTexel(const clang::Expr &Place);

/// Whether no pointer could stand for \p Argument as a \p Param.
bool hasNoReference(const clang::Expr &Argument,
                    const clang::ParmVarDecl &Param);

ArgumentCopy copyWhole(const OutputArgument &Out,
                       const clang::FunctionDecl &Callee);

} // namespace hlslspv::analysis
