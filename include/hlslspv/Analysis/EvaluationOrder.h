/// Finds what must be evaluated ahead of its statement, so that no result
/// depends on the order in which the operands that stay are evaluated.
#pragma once

#include "hlslspv/Analysis/Arguments.h"
#include "hlslspv/Basic/Options.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include <memory>

namespace clang {
class FunctionDecl;
class Stmt;
} // namespace clang

namespace hlslspv {

/// Two effects of one expression whose order matters.
struct OrderConflict {
  Effect First;
  Effect Second;
  /// Whether First is an `out` argument that the call reaches in another way.
  bool IsAliasedOutput = false;
};

/// How to take one full expression apart. Moves are made in evaluation order.
struct OrderPlan {
  enum Move : uint8_t {
    /// Keep the value in a temporary.
    Value = 1 << 0,
    /// Make the assignment a statement, and leave its target.
    Assignment = 1 << 1,
    /// Make this left side of a comma a statement.
    Discarded = 1 << 2,
    /// Turn `&&`, `||` or `?:` into an `if`.
    Branch = 1 << 3,
    /// Remember what becomes of this index, since a write-back names it.
    Index = 1 << 4,
    /// Make the call a statement, and write its copies back after it.
    Call = 1 << 5,
  };

  bool has(const clang::Stmt *E, Move What) const {
    return (Moves.lookup(E) & What) != 0;
  }

  llvm::DenseMap<const clang::Stmt *, unsigned> Moves;
  /// The arguments that are passed in a temporary.
  llvm::DenseMap<const clang::Stmt *, OutputArgument> Copies;
  /// Those whose passing, in either way, calls for a warning.
  llvm::SmallVector<OutputArgument, 0> Doubts;
  llvm::SmallVector<OrderConflict, 0> Conflicts;
};

/// What a call of a function may do, with all that it calls.
struct FunctionSummary {
  /// Those that a caller can see, and writes to `out` parameters.
  llvm::SmallVector<Effect, 4> Effects;
  /// Whether one of the function's own expressions may have moves.
  bool HasMoves = false;

  /// Whether it may write \p Param, or its object if that is null.
  bool writes(const clang::ParmVarDecl *Param) const;
};

class EvaluationOrder {
public:
  explicit EvaluationOrder(const LanguageOptions &Language)
      : ShortCircuits(Language.Version >= HLSLVersion::HLSL2021) {}

  /// Requires: the callers of \p In, which holds \p Full, are summarized.
  OrderPlan plan(const clang::Expr &Full, const clang::FunctionDecl &In);
  /// Whether \p Full may discard, or otherwise end the invocation.
  bool mayEnd(const clang::Expr &Full);
  /// Whether swapping two full expressions could change a result.
  bool interfere(const clang::Expr &A, const clang::Expr &B);

  /// Made once. In a recursive call it is incomplete, but the checker refuses
  /// those.
  const FunctionSummary &summarize(const clang::FunctionDecl &Definition);
  /// Summarizes what a static's initializer calls. Returns whether it may have
  /// moves.
  bool summarizeInitializer(const clang::Expr &Init);

  /// The definitions summarized so far, callees first.
  llvm::ArrayRef<const clang::FunctionDecl *> functions() const {
    return Summarized;
  }
  /// The statics outside functions that have an initializer and were named in
  /// an expression so far.
  llvm::SetVector<const clang::VarDecl *> &statics() { return Statics; }

private:
  class Planner;

  bool ShortCircuits;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<FunctionSummary>>
      Summaries;
  llvm::SmallVector<const clang::FunctionDecl *, 0> Summarized;
  llvm::SetVector<const clang::VarDecl *> Statics;
  SharedArguments Shared;
};

} // namespace hlslspv
