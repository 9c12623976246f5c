/// Takes a node's children out, and makes the node again around other ones.
#pragma once

#include "clang/AST/Stmt.h"

namespace hlslspv::rewrite {

/// What may stand in a child's place.
enum class Slot : uint8_t {
  Operand,
  OperandList,
  /// A part of a `for` header, which may be missing.
  HeaderPart,
  Statement,
  OptionalStatement,
  StatementList,
};

/// The children in the order in which they run; a missing one is null. The
/// result may point into \p Storage.
llvm::ArrayRef<clang::Stmt *>
getChildren(clang::Stmt &S, llvm::SmallVectorImpl<clang::Stmt *> &Storage);

Slot getSlot(const clang::Stmt &Parent, unsigned Index);

/// A copy of \p S with \p Children, which are ordered as by getChildren.
clang::Stmt *withChildren(clang::ASTContext &AST, clang::Stmt &S,
                          llvm::ArrayRef<clang::Stmt *> Children);

} // namespace hlslspv::rewrite
