/// Decides which `out` and `inout` arguments are passed in a temporary, and
/// what of it is written back. All others are passed by reference.
///
/// A copy of what only this invocation sees is always right, so it is made in
/// doubt. Writing back a copy of shared memory may undo another invocation's
/// write, so it is made only if this invocation could tell, and then in parts.
#pragma once

#include "hlslspv/Analysis/Footprint.h"

#include "clang/AST/Type.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class ParmVarDecl;
} // namespace clang

namespace hlslspv {

/// One assignment from a temporary to its argument.
struct WriteBack {
  /// Without Unknown steps; empty for the whole argument.
  AccessPath Path;
  /// It is made only if each of these pairs of indices is equal.
  llvm::SmallVector<std::pair<AccessStep, AccessStep>, 0> Guards;
  /// Whether to assign only the scalars that differ from what was copied in.
  bool OnlyChanges = false;
};

struct ArgumentCopy {
  clang::QualType Type;
  bool CopiesIn = true;
  llvm::SmallVector<WriteBack, 1> WriteBacks;
};

struct OutputArgument {
  /// Where no way to pass shared memory suits both this invocation and others.
  enum HazardKind : uint8_t { None, WritesMore, WritesLate, NotCopied };

  const clang::Expr *Place;
  const clang::ParmVarDecl *Param;
  /// Nothing if the place is read-only.
  std::optional<Effect> Write;
  /// Whether the callee, or a conversion, may change it.
  bool IsWritten = true;
  /// What later arguments write of it, after it is copied in.
  llvm::SmallVector<Effect, 0> LaterWrites;

  /// The decision.
  std::optional<ArgumentCopy> Copy;
  HazardKind Hazard = None;
  /// A way besides its parameter by which the call may reach it.
  std::optional<Effect> Alias;
  /// Whether it is plain to see that a reference would give another result.
  bool DiffersFromReference = false;
};

/// Whether \p Argument is an output that may get a temporary.
bool isCopyable(const clang::Expr &Argument, const clang::ParmVarDecl &Param);

/// Decides as if no other invocation saw the arguments. \p Reached is what the
/// callee reaches by itself.
void planPrivateCopies(const clang::FunctionDecl &Callee,
                       llvm::MutableArrayRef<OutputArgument> Outputs,
                       llvm::ArrayRef<Effect> Reached);

/// Knows what references stand for, from the calls of the whole program.
class SharedArguments {
public:
  /// \p Caller is null in the initializer of a static.
  void noteCall(const clang::CallExpr &Call, const clang::FunctionDecl &Callee,
                const clang::FunctionDecl *Caller);

  /// Takes back or narrows the copies that planPrivateCopies made of shared
  /// memory. Requires: all calls of \p Caller are noted.
  void planCopies(const clang::CallExpr &Call,
                  const clang::FunctionDecl &Callee,
                  const clang::FunctionDecl *Caller,
                  llvm::MutableArrayRef<OutputArgument> Outputs);

private:
  class CallPlanner;
  struct CallSite {
    const clang::CallExpr *Call;
    const clang::FunctionDecl *Caller;
  };
  using Reference =
      std::pair<const clang::FunctionDecl *, const clang::VarDecl *>;

  /// The roots that \p A, which \p Function makes, may have in its callers.
  llvm::ArrayRef<Access> origins(const Access &A,
                                 const clang::FunctionDecl *Function);

  Footprints Accesses;
  llvm::DenseMap<const clang::FunctionDecl *, llvm::SmallVector<CallSite, 1>>
      Calls;
  std::map<Reference, std::vector<Access>> Origins;
};

} // namespace hlslspv
