/// Bounds macro expansion and inclusion, which Clang's preprocessor does not.
#pragma once

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace hlslspv {

class Diagnostics;

void limitMacroExpansion(clang::Preprocessor &PP, Diagnostics &Diags);

/// Cuts short an `#if` that is too long to evaluate.
class ConditionLimiter {
public:
  explicit ConditionLimiter(Diagnostics &Diags) : Diags(Diags) {}

  /// Takes each token of a condition, up to its `eod`.
  void see(const clang::Token &Tok);

private:
  Diagnostics &Diags;
  unsigned Count = 0;
};

} // namespace hlslspv
