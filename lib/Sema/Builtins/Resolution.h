/// Chooses the row for a call of a built-in and declares its concrete function.
#pragma once

#include "Signature.h"
#include "hlslspv/Sema/BuiltinSpelling.h"

namespace hlslspv::sema {

/// Where a built-in is looked for.
struct BuiltinScope {
  /// One of Owners.
  OwnerSet Owner = 0;
  /// The type of a method's object; null for a function.
  clang::QualType Object;

  static BuiltinScope ofFunctions(bool InVk) {
    return {InVk ? Owners::Vk : Owners::Free};
  }
  static BuiltinScope ofObject(clang::QualType T) {
    return {Owners::of(*objectInfo(T).Row), T};
  }

  ObjectInfo object() const {
    return Object.isNull() ? ObjectInfo() : objectInfo(Object);
  }

  /// The first row of this name, or null.
  const BuiltinRow *find(llvm::StringRef Name) const {
    return findBuiltin(Name, Owner);
  }
  /// The next row of the same name, or null.
  const BuiltinRow *next(const BuiltinRow &Row) const {
    return findNextBuiltin(Row, Owner);
  }
};

SpelledSignature spellRow(const BuiltinRow &Row, const BuiltinScope &Scope);

/// A row that fits a call.
struct Resolution {
  const BuiltinRow *Row = nullptr;
  Match Signature;
  /// Null until it is known.
  clang::FunctionDecl *Function = nullptr;

  explicit operator bool() const { return Row != nullptr; }
};

/// The first row that fits. Reports nothing. With \p KeepLiterals, a result of
/// the arguments' kind has a literal type if they all do.
Resolution resolveBuiltin(Context &Ctx, const BuiltinScope &Scope,
                          const BuiltinCall &Call, bool KeepLiterals = false);

/// As resolveBuiltin with literals kept, but reports a call that no row fits or
/// that the options do not allow. Requires: Scope.find(Call.Name).
Resolution requireBuiltin(Context &Ctx, const BuiltinScope &Scope,
                          const BuiltinCall &Call);

/// The implicit declaration with that signature, made on first use.
clang::FunctionDecl *declareBuiltin(Context &Ctx, const BuiltinScope &Scope,
                                    const Resolution &Resolved);

/// Points \p Call of an intrinsic at the declaration that has the types of its
/// result and arguments, after those have ceased to be literal.
void redeclareCallee(Context &Ctx, clang::CallExpr &Call);

} // namespace hlslspv::sema
