/// Collects the uses of `out` and `inout` parameters, for the checks that need
/// every function's body.
#pragma once

#include "hlslspv/Sema/Context.h"

namespace hlslspv::sema {

void noteAtomicDestination(Context &Ctx, const clang::Expr &Destination);

/// Whether \p Argument is read-only, and \p Param takes it for now.
bool takesReadOnly(const clang::ParmVarDecl &Param,
                   const clang::Expr &Argument);

/// Notes that \p Argument is passed for \p Param, which is not a value.
void noteWrittenArgument(Context &Ctx, const clang::ParmVarDecl &Param,
                         const clang::Expr &Argument);

void noteObject(Context &Ctx, const clang::FunctionDecl &Method,
                const clang::Expr &Object);

/// Makes references of the parameters that reach an atomic operation as its
/// destination, since it would be useless on a copy. Waits for the end of the
/// input, so that it changes no choice of overload.
void markAtomicParameters(Context &Ctx);

/// Reports the read-only objects and `inout` arguments that are written. DXC
/// checks neither for a method, and libraries rely on that: a `const` variable
/// that one writes becomes a variable.
void checkReadOnlyOperands(Context &Ctx);

} // namespace hlslspv::sema
