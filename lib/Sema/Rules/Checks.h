/// The families of rules.
#pragma once

#include "hlslspv/Sema/Rules.h"

namespace hlslspv::sema {

/// Checks what a signature cannot say of \p E's operands.
void checkOperands(Context &Ctx, const clang::Expr &E);

/// Checks the registers, attributes and types of what the host supplies.
void checkGlobals(Context &Ctx);

} // namespace hlslspv::sema
