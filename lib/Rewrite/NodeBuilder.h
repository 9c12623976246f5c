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
  /// \p Value itself if it has that type.
  clang::Expr *convert(clang::Expr *Value, clang::QualType T) const;
  /// `asuint` of the float scalar \p Value.
  clang::Expr *bits(clang::Expr *Value) const;
  /// The field may be a base's.
  clang::Expr *field(clang::Expr *Place, const clang::FieldDecl &Field) const;
  /// Of an array or vector, or a row of a matrix.
  clang::Expr *element(clang::Expr *Place, clang::Expr *Index) const;
  /// The integer \p Value as a `uint`.
  clang::Expr *index(clang::Expr *Value) const {
    return convert(Value, AST.UnsignedIntTy);
  }
  clang::Expr *integer(uint32_t Value) const;
  clang::Expr *compare(clang::Expr *Left, clang::BinaryOperatorKind Operator,
                       clang::Expr *Right) const;
  clang::Expr *boolean(bool Value) const;
  clang::Expr *logicalNot(clang::Expr *Condition) const;
  clang::Expr *comma(clang::Expr *First, clang::Expr *Second) const;
  /// `(void)false`, for where an expression without a value has moved away.
  clang::Expr *nothing() const;

  clang::CompoundStmt *block(llvm::ArrayRef<clang::Stmt *> Body) const;
  clang::Stmt *ifThen(clang::Expr *Condition, clang::Stmt *Then,
                      clang::Stmt *Else = nullptr) const;
  clang::Stmt *breakIf(clang::Expr *Condition) const;
  /// Assigns each scalar of \p New that differs from that of \p Old. All three
  /// are l-values of one type, with neither objects nor doubles in it.
  clang::Stmt *assignChanges(clang::Expr *Target, clang::Expr *New,
                             clang::Expr *Old) const;
  /// Counts the `uint` \p Counter, which it declares, up to \p End.
  clang::Stmt *countUp(clang::VarDecl *Counter, uint32_t End,
                       clang::Stmt *Body) const;

private:
  clang::ASTContext &AST;
  clang::FunctionDecl &Function;
  clang::SourceLocation Loc;
};

} // namespace hlslspv::rewrite
