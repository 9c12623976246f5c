/// Describes what an expression or a function reads and writes.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <optional>

namespace clang {
class CallExpr;
class Expr;
class VarDecl;
} // namespace clang

namespace hlslspv {

/// A read or a write of something that can change. Constants, uniforms and
/// read-only resources have none.
struct Effect {
  enum SpaceKind : uint8_t {
    /// Var, which is a local, a parameter, a static or groupshared. Callers see
    /// to it that an `out` parameter acts as a variable of its own.
    Variable,
    /// The contents of the global resource Var; if that is null, of any.
    Memory,
    /// What the reference parameter Var names; if that is null, `this`.
    Indirect,
    /// Which invocations run, and what they have done. Barriers, `discard` and
    /// `printf` write it; derivatives and wave operations read it.
    Execution,
  };

  SpaceKind Space = Variable;
  bool IsWrite = false;
  const clang::VarDecl *Var = nullptr;
  /// The l-value that narrows it to a part, or null.
  const clang::Expr *Place = nullptr;
  /// The expression that has the effect.
  const clang::Expr *Cause = nullptr;

  Effect asWrite(bool Writes = true) const {
    return {Space, Writes, Var, Place, Cause};
  }
  /// Whether a caller of the function that has the effect can tell.
  bool isVisibleToCaller() const;
};

/// The global that the resource \p Handle comes from, if that is plain to see.
const clang::VarDecl *getGlobalResource(const clang::Expr &Handle);

/// The effect of reading the l-value \p Place; nothing if it cannot change.
std::optional<Effect> getReadOf(const clang::Expr &Place);

bool mayOverlap(const Effect &A, const Effect &B);

/// Whether swapping the two could change a result.
inline bool interfere(const Effect &A, const Effect &B) {
  return (A.IsWrite || B.IsWrite) && mayOverlap(A, B);
}

/// Appends what a call of a built-in or of an inline SPIR-V instruction does,
/// apart from evaluating its arguments and writing back its `out` ones.
void addBodilessEffects(const clang::CallExpr &Call,
                        llvm::SmallVectorImpl<Effect> &Effects);

} // namespace hlslspv
