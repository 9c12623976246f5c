/// -flegacy-macro-expansion.
#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace hlslspv {

/// Has macros expand their arguments before `##` joins them, as FXC's do.
void expandBeforePasting(clang::Preprocessor &PP);

} // namespace hlslspv
