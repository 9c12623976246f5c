/// Makes the few kinds of node that passes add, without any check.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace hlslspv::rewrite {

/// All nodes get the location \p Loc, and variables belong to \p Function.
class NodeBuilder {
public:
  NodeBuilder(clang::FunctionDecl &Function, clang::SourceLocation Loc)
      : AST(Function.getASTContext()), Function(Function), Loc(Loc) {}

  /// An implicit local of type \p T, less its `const`. Names need not differ.
  clang::VarDecl *variable(llvm::StringRef Name, clang::QualType T,
                           clang::Expr *Init) const;
  clang::Stmt *declare(clang::Decl *D) const;

  clang::Expr *reference(clang::ValueDecl *D) const;
  clang::Expr *load(clang::Expr *Place) const;
  clang::Expr *load(clang::VarDecl *Var) const { return load(reference(Var)); }
  clang::Expr *assign(clang::Expr *Place, clang::Expr *Value) const;
  clang::Expr *assign(clang::VarDecl *Var, clang::Expr *Value) const {
    return assign(reference(Var), Value);
  }
  clang::Expr *boolean(bool Value) const;
  clang::Expr *logicalNot(clang::Expr *Condition) const;
  clang::Expr *comma(clang::Expr *First, clang::Expr *Second) const;
  /// `(void)false`, for where an expression without a value has moved away.
  clang::Expr *nothing() const;

  clang::CompoundStmt *block(llvm::ArrayRef<clang::Stmt *> Body) const;
  clang::Stmt *ifThen(clang::Expr *Condition, clang::Stmt *Then,
                      clang::Stmt *Else = nullptr) const;
  clang::Stmt *breakIf(clang::Expr *Condition) const;

private:
  clang::ASTContext &AST;
  clang::FunctionDecl &Function;
  clang::SourceLocation Loc;
};

} // namespace hlslspv::rewrite
