/// Checks the rules that later stages rely on in a tree without errors.
///
/// - An operand is an r-value of exactly the type that its operator needs. Only
///   a load, a part of an l-value, a target and an `out` argument are l-values.
/// - A local is declared before its uses, in a block around them.
/// - `break`, `continue` and labels have a statement that they belong to, and a
///   `switch` lists exactly its labels.
/// - A condition is a plain expression, without a declaration.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace clang {
class FunctionDecl;
class SourceLocation;
} // namespace clang

namespace hlslspv {

class Diagnostics;

/// Reports the first broken rule as a fault of the step \p After, and returns
/// false. Requires: \p Function is a definition.
bool verifyFunction(const clang::FunctionDecl &Function, Diagnostics &Diags,
                    llvm::StringRef After);

/// Reports a compiler bug: the step \p After has made no valid tree.
void reportInvalidTree(Diagnostics &Diags, clang::SourceLocation Loc,
                       llvm::StringRef After, llvm::StringRef Problem);

} // namespace hlslspv
