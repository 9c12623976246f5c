/// The warnings that need a look at whole functions.
#pragma once

namespace clang {
class TranslationUnitDecl;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

/// Checks the functions of the main file and the entry points, and all that
/// they call, so the unused part of a header costs nothing.
/// Requires: the unit has no errors, and is not rewritten yet.
void warnOfLikelyMistakes(const clang::TranslationUnitDecl &Unit,
                          Diagnostics &Diags, const Options &Opts);

} // namespace hlslspv
