/// What the files on declarations remember.
#pragma once

#include "hlslspv/Sema/Context.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace hlslspv::sema {

/// How much there is to a type, as the limits count it.
struct TypeExtent {
  /// Scalars, objects and empty structs.
  uint64_t Leaves = 0;
  uint64_t Members = 0;
  unsigned Depth = 0;
};

struct DeclState {
  llvm::SmallPtrSet<const clang::Decl *, 8> LeakedLoopVariables;
  llvm::DenseMap<const clang::Decl *, TypeExtent> StructExtents;
  llvm::DenseMap<const clang::Decl *, uint64_t> ArgumentCounts;
  std::vector<std::pair<clang::VarDecl *, clang::Expr *>> BrokenInitializers;
};

} // namespace hlslspv::sema
