/// Bounds macro expansion and inclusion, which Clang's preprocessor does not.
#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace hlslspv {

class Diagnostics;

void limitMacroExpansion(clang::Preprocessor &PP, Diagnostics &Diags);

} // namespace hlslspv
