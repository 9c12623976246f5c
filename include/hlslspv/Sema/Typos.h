/// Suggests what a name that was not found should have been.
#pragma once

#include "hlslspv/Basic/Spelling.h"
#include "clang/Basic/Diagnostic.h"

namespace clang {
class DeclContext;
} // namespace clang

namespace hlslspv::sema {

class Context;

/// Gives a diagnostic two arguments, as in `%select{|; did you mean '%2'?}1`,
/// and a fix-it if it is certain.
struct Suggestion {
  NearestName Name{llvm::StringRef()};
  /// The token to replace.
  clang::SourceLocation Loc;
  /// Tools apply fix-its unasked, and a wrong guess would still compile.
  bool IsCertain = false;
};

const clang::StreamingDiagnostic &
operator<<(const clang::StreamingDiagnostic &Stream, const Suggestion &S);

/// What a name is used as.
enum class NameRole : uint8_t {
  Value,
  /// A field or a method.
  Member,
  /// A function, an intrinsic, or a type whose constructor is called.
  Callee,
  /// A type or a namespace.
  Type,
};

/// Looks in Scope and its bases, or everywhere visible if Scope is null.
Suggestion suggestName(Context &Ctx, llvm::StringRef Typo,
                       clang::SourceLocation Loc, NameRole Role,
                       const clang::DeclContext *Scope = nullptr);

} // namespace hlslspv::sema
