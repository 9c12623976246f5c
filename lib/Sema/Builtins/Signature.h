/// Turns a row's signature and a call's arguments into concrete types.
#pragma once

#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/BuiltinSpelling.h"
#include "hlslspv/Sema/Builtins.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv::sema {

/// A call that is being matched against one row.
struct Attempt {
  Context &Ctx;
  const BuiltinRow &Row;
  const BuiltinCall &Call;
  /// False for a function.
  ObjectInfo Object;
  /// Whether `T` may stay a literal type, for the call's use to settle.
  bool KeepLiterals = false;
};

struct BuiltinParameter {
  clang::QualType Type;
  llvm::StringRef Name;
  Passing Mode = Passing::In;
};

/// The concrete signature for a call, or why there is none.
struct Match {
  clang::QualType Result;
  bool IsLValue = false;
  llvm::SmallVector<BuiltinParameter, 8> Parameters;

  /// After a failure: the argument that does not fit, or else how many
  /// arguments the row takes.
  std::optional<unsigned> BadArgument;
  unsigned MinArguments = 0;
  unsigned MaxArguments = 0;

  explicit operator bool() const { return !Result.isNull(); }

  static Match badArgument(unsigned Index) { return {.BadArgument = Index}; }
  static Match badCount(unsigned Min, unsigned Max) {
    return {.MinArguments = Min, .MaxArguments = Max};
  }
};

/// Matches against a signature that is written out.
Match matchSignature(const Attempt &A);

/// Matches against a signature that names a rule.
Match matchRule(const Attempt &A);

/// The nearest that the notation comes to the rule that a row names.
SpelledSignature spellRule(const BuiltinRow &Row);

/// What `T` becomes for these numeric arguments; nothing if the row's range
/// refuses them.
std::optional<ScalarKind> chooseKind(const Attempt &A,
                                     llvm::ArrayRef<clang::Expr *> Arguments);

/// The first template argument of the call, which the caller has checked to
/// be a type; null if there is none.
clang::QualType explicitType(const BuiltinCall &Call);

} // namespace hlslspv::sema
