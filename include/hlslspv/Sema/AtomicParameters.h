/// Finds the `out` and `inout` parameters that reach an atomic operation as its
/// destination. These are references, since it would be useless on a copy.
#pragma once

#include "hlslspv/Sema/Context.h"

namespace hlslspv::sema {

void noteAtomicDestination(Context &Ctx, const clang::Expr &Destination);

/// Notes that \p Argument is passed for \p Param, which is not a value.
void noteWrittenArgument(Context &Ctx, const clang::ParmVarDecl &Param,
                         const clang::Expr &Argument);

/// Waits for the end of the input, so that it changes no choice of overload.
void markAtomicParameters(Context &Ctx);

} // namespace hlslspv::sema
