/// The walk on which every AST pass is written.
#pragma once

#include "clang/AST/Decl.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/PointerUnion.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv {

class TreeRebuilder;

/// What a visit wants done with its statement, expression or declaration.
template <typename T> class Answer {
public:
  static Answer keep() { return Answer(Keep); }
  /// One node fits anywhere, and several fit in a list: a block, arguments,
  /// initializers or declarators. Several statements become a block where one
  /// is needed; a label stays on the first and attributes on the last.
  static Answer replace(llvm::ArrayRef<T *> Nodes) {
    Answer Result(Replace);
    Result.Nodes.assign(Nodes.begin(), Nodes.end());
    return Result;
  }
  /// Fits in a list, where a statement is needed, and where a part is optional.
  static Answer drop() { return Answer(Replace); }
  /// Ends the walk. The visitor has reported why.
  static Answer fail() { return Answer(Fail); }

  /// For a pre-visit. Otherwise the children of the node, or of each of its
  /// replacements, are visited, and then it is post-visited.
  Answer skipChildren() && {
    VisitsChildren = false;
    return std::move(*this);
  }
  Answer skipPostVisit() && {
    PostVisits = false;
    return std::move(*this);
  }
  Answer skipBoth() && {
    return std::move(*this).skipChildren().skipPostVisit();
  }

private:
  friend class TreeRebuilder;
  enum Action : uint8_t { Keep, Replace, Fail };

  explicit Answer(Action What) : What(What) {}

  llvm::SmallVector<T *, 1> Nodes;
  Action What;
  bool VisitsChildren = true;
  bool PostVisits = true;
};

using StmtAnswer = Answer<clang::Stmt>;
using DeclAnswer = Answer<clang::Decl>;

/// Visits children in the order in which they run, so an assignment's right
/// side before its left. A node is made anew only if a child changed. Since
/// references point to it, a variable instead takes a new initializer in place;
/// when it is replaced by one other variable, later references follow.
class TreeRebuilder {
public:
  using Node = llvm::PointerUnion<clang::Stmt *, clang::Decl *>;

  virtual ~TreeRebuilder() = default;

  /// Gives \p Function its rebuilt body. Returns false, and leaves it the old
  /// one, if a visit failed or gave an answer that does not fit its place.
  [[nodiscard]] bool rebuild(clang::FunctionDecl &Function);
  /// Likewise for the initializer of a variable outside any function.
  [[nodiscard]] bool rebuild(clang::VarDecl &Static);
  /// The statement \p S of \p Function, rebuilt; null on failure.
  clang::Stmt *rebuild(clang::Stmt &S, clang::FunctionDecl &Function);

protected:
  virtual StmtAnswer preVisitStmt(clang::Stmt &) { return StmtAnswer::keep(); }
  virtual DeclAnswer preVisitDecl(clang::Decl &) { return DeclAnswer::keep(); }
  /// The first node has its rebuilt children; the second is the same node as it
  /// was before they were visited.
  virtual StmtAnswer postVisitStmt(clang::Stmt &, const clang::Stmt &) {
    return StmtAnswer::keep();
  }
  virtual DeclAnswer postVisitDecl(clang::Decl &) { return DeclAnswer::keep(); }

  /// The nodes around the visited one, outermost first, before rebuilding.
  llvm::ArrayRef<Node> parents() const { return Parents; }
  /// The innermost parent; null if there is none or it is a declaration.
  const clang::Stmt *parentStmt() const {
    return Parents.empty() ? nullptr
                           : llvm::dyn_cast<clang::Stmt *>(Parents.back());
  }
  /// Whether the visited node stands as a statement: false for an operand, an
  /// initializer and the parts of a header.
  bool isStatement() const { return InStatementPosition; }
  clang::FunctionDecl &function() const { return *Current; }

private:
  template <typename T> bool visit(T &Visited, llvm::SmallVectorImpl<T *> &Out);
  template <typename T>
  bool finish(T &Visited, const Answer<T> &Pre,
              llvm::SmallVectorImpl<T *> &Out);
  bool visitChildren(clang::Stmt &S, llvm::SmallVectorImpl<clang::Stmt *> &Out);
  bool visitChildren(clang::Decl &D, llvm::SmallVectorImpl<clang::Decl *> &Out);
  bool visitDeclarators(clang::DeclStmt &S,
                        llvm::SmallVectorImpl<clang::Stmt *> &Out);
  clang::Stmt *followReplacement(clang::Stmt &Leaf);

  clang::FunctionDecl *Current = nullptr;
  llvm::SmallVector<Node, 32> Parents;
  llvm::DenseMap<const clang::Decl *, clang::VarDecl *> Replaced;
  bool InStatementPosition = false;
};

} // namespace hlslspv
