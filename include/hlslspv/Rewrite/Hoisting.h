/// The AST passes, which make the order of evaluation explicit.
#pragma once

namespace clang {
class TranslationUnitDecl;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

/// Rewrites what the entry points reach. Under -verify-each, checks each
/// function after each pass.
/// Requires: the unit has no errors.
/// Ensures:  no result depends on the order in which an expression's operands
///           are evaluated. Each `out` argument of a user's function has its
///           parameter's type, and can be passed by reference.
/// Before:   a[i] = a[i] + next();
/// After:    int tmp = a[i];  a[i] = tmp + next();
void hoistSideEffects(clang::TranslationUnitDecl &Unit, Diagnostics &Diags,
                      const Options &Opts);

} // namespace hlslspv
