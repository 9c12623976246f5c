/// Lowers statements to structured control flow.
#pragma once

#include "Context.h"
#include "clang/AST/Stmt.h"

namespace hlslspv::lower {

/// Adds nothing where the insertion point cannot be reached.
void lowerStmt(FunctionContext &Ctx, const clang::Stmt *S);

/// Lowers \p Body and ends the function.
void lowerFunctionBody(FunctionContext &Ctx, const clang::Stmt &Body);

/// \p Attributed is the statement that holds \p S's attributes, or \p S.
void lowerSwitch(FunctionContext &Ctx, const clang::SwitchStmt &S,
                 const clang::Stmt &Attributed);

/// What `[branch]` and `[flatten]` ask for.
spv::SelectionControlMask selectionHint(const clang::Stmt &Attributed);

/// Discards the pixel: a terminator, unless it is demoted to a helper.
void emitDiscard(FunctionContext &Ctx);

} // namespace hlslspv::lower
