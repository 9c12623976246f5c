/// The analyses behind the warnings. Each requires a tree without errors.
#pragma once

#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/Basic/ClangDiagnostics.h"

#include "clang/AST/Stmt.h"

namespace hlslspv::analysis {

/// Warns of reads before writes, and of outputs that are not written. With
/// \p IsStage, each member of an output is one by itself.
void checkInitialization(const clang::FunctionDecl &Function, bool IsStage,
                         Diagnostics &Diags);

/// Whether \p Function comes from a template, or lies within something that
/// does.
bool isInstantiated(const clang::FunctionDecl &Function);

/// Warns of slips such as `if (k = 2)` in \p S itself, not in its children.
void checkForm(const clang::Stmt &S, const clang::FunctionDecl &Function,
               Diagnostics &Diags);

/// Warns of variables and parameters that are unused, or that hide another.
void checkVariables(const clang::FunctionDecl &Function, Diagnostics &Diags);

/// Whether a warning of checkConversions is on.
bool wantsConversionChecks(const clang::FunctionDecl &Function,
                           Diagnostics &Diags);

/// Warns of lossy conversions of what \p S itself assigns, passes or returns.
void checkConversions(const clang::Stmt &S, Diagnostics &Diags);

/// The warning for calling \p Builtin in only some threads, or null.
const Diag *getDivergenceWarning(const clang::FunctionDecl &Builtin);

/// Warns of barriers and derivatives that only some threads may reach.
void checkDivergence(const EntryFunction &Entry, Diagnostics &Diags,
                     const Options &Opts);

} // namespace hlslspv::analysis
