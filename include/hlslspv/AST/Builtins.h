/// What the rest of the compiler asks about intrinsics and objects' methods.
///
/// Each is an implicit FunctionDecl without a body that has the concrete
/// signature of its call. Its `out` and `inout` parameters are marked as a
/// user's are. The callee of an object's `[]` is named `operator[]`. The one of
/// `t.mips[a][b]` or `t.sample[a][b]` is named `mips` or `sample`, and its
/// CXXOperatorCallExpr has the three arguments `t`, `a` and `b`.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace clang {
class DeclContext;
class FunctionDecl;
} // namespace clang

namespace hlslspv {

/// What a call does besides reading its arguments and writing its `out` ones.
/// With all false, the result depends on the arguments alone.
struct BuiltinEffects {
  /// Reads memory that the shader can write: a writable resource, groupshared
  /// memory, or the state of its object. A subscript that is an l-value only
  /// names the element, and says here what loading from it does.
  bool Reads = false;
  /// Writes such memory, or does something else that can be observed: a
  /// barrier, `clip`, `printf`, emitting a vertex, tracing a ray.
  bool Writes = false;
  /// The result depends on which invocations make the call together
  /// (derivatives, waves), so it must not move into or out of a branch.
  bool Convergent = false;
  /// Accesses a resource or an address, so it must not run speculatively.
  bool MayFault = false;
};

bool isBuiltin(const clang::FunctionDecl &Function);

/// Requires: isBuiltin(Function).
BuiltinEffects builtinEffects(const clang::FunctionDecl &Function);

inline constexpr llvm::StringLiteral VkNamespace = "vk";

/// Whether \p Scope, which may be null, is the `::vk` that has built-ins.
bool isVkNamespace(const clang::DeclContext *Scope);

} // namespace hlslspv
