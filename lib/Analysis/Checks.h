/// The analyses behind the warnings. Each requires a tree without errors.
#pragma once

#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/Basic/ClangDiagnostics.h"

namespace hlslspv::analysis {

/// Warns of reads before writes, and of outputs that are not written. With
/// \p IsStage, each member of an output is one by itself.
void checkInitialization(const clang::FunctionDecl &Function, bool IsStage,
                         Diagnostics &Diags);

/// The warning for calling \p Builtin in only some threads, or null.
const Diag *getDivergenceWarning(const clang::FunctionDecl &Builtin);

/// Warns of barriers and derivatives that only some threads may reach.
void checkDivergence(const EntryFunction &Entry, Diagnostics &Diags,
                     const Options &Opts);

} // namespace hlslspv::analysis
