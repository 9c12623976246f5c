/// Reports calls that write what is read-only. DXC checks neither a method's
/// object nor its arguments, and libraries rely on that.
#pragma once

#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/ClangDiagnostics.h"

namespace hlslspv {

/// Warns if \p Call's object is read-only, and \p Definition writes it.
void checkConstantObject(const clang::CallExpr &Call,
                         const clang::FunctionDecl &Definition,
                         EvaluationOrder &Order, Diagnostics &Diags);

/// Reports the read-only \p Argument if its function writes \p Param.
void checkConstantArgument(const clang::Expr &Argument,
                           const clang::ParmVarDecl &Param,
                           EvaluationOrder &Order, Diagnostics &Diags);

} // namespace hlslspv
