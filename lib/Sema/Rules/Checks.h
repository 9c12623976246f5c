/// The families of rules.
#pragma once

#include "hlslspv/Sema/Rules.h"

namespace hlslspv::sema {

/// Checks what a signature cannot say of \p E's operands.
void checkOperands(Context &Ctx, const clang::Expr &E);

/// Checks the registers, attributes and types of what the host supplies.
void checkGlobals(Context &Ctx);

/// Visits the expressions in \p S that no constant condition rules out.
void forEachLive(const clang::Stmt *S,
                 llvm::function_ref<void(const clang::Expr &)> Visit);

/// Reports the constant indices out of bounds that control can reach in \p S.
void checkBounds(Context &Ctx, const clang::Stmt *S);

} // namespace hlslspv::sema
