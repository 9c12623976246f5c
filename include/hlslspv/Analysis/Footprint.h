/// Finds which parts of its arguments and of globals a function accesses, and
/// in what order. This is finer than an Effect and dearer, so it is worked out
/// only for calls that are given shared memory.
#pragma once

#include "hlslspv/Analysis/Effects.h"

#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <vector>

namespace clang {
class FieldDecl;
class FunctionDecl;
class ParmVarDecl;
class Type;
} // namespace clang

namespace hlslspv {

/// A field or an index. Swizzles are spelled as indices.
struct AccessStep {
  enum StepKind : uint8_t { Field, Constant, Computed, Unknown };

  StepKind Kind = Unknown;
  const clang::FieldDecl *Member = nullptr;
  int64_t Value = 0;
  /// A Computed index. In a footprint, it reads a parameter that never changes.
  const clang::Expr *Index = nullptr;

  bool operator==(const AccessStep &) const = default;
};

using AccessPath = llvm::SmallVector<AccessStep, 4>;

/// A read or a write of one part of what an Effect names.
struct Access {
  Effect::SpaceKind Space = Effect::Variable;
  const clang::VarDecl *Var = nullptr;
  /// For Memory, the type of the object through which it is reached, if any.
  const clang::Type *Object = nullptr;
  AccessPath Path;
  bool IsWrite = false;
  /// Whether every call makes it, to all that the path names.
  bool IsCertain = true;
  /// Whether it is there for other invocations to see at once: an atomic
  /// operation, or a barrier that waits for the group.
  bool Synchronizes = false;
  /// For Memory without Var, the parameter that holds the resource, if any.
  const clang::ParmVarDecl *Handle = nullptr;
  /// The earliest and the latest time of it, counted in statements.
  unsigned First = 0;
  unsigned Last = 0;
};

using AccessList = llvm::SmallVector<Access, 2>;

/// \p Inner, whose path starts at the l-value \p Place, with the path from the
/// root of that: one access, or one for each component of a swizzle.
AccessList accessesThrough(const clang::Expr &Place, Access Inner = {});

/// The accesses that \p E stands for.
AccessList accessesOf(const Effect &E);

/// The argument, or the object, of \p Call through which the callee makes
/// \p Inner; null if it names a global.
const clang::Expr *getRoute(const clang::CallExpr &Call, const Access &Inner);

/// \p Inner with the arguments of \p Call in place of the parameters that
/// are indices and resources.
Access withArguments(const clang::CallExpr &Call, Access Inner);

/// Whether two paths from one root have nothing in common.
bool areDisjoint(llvm::ArrayRef<AccessStep> A, llvm::ArrayRef<AccessStep> B);

class Footprints {
public:
  /// The accesses that a caller can see, with those of all that it calls.
  llvm::ArrayRef<Access> of(const clang::FunctionDecl &Definition);

private:
  std::map<const clang::FunctionDecl *, std::vector<Access>> Known;
};

} // namespace hlslspv
