/// Walks a function's body, and fits the visitors' answers into their parents.
#include "hlslspv/Rewrite/TreeRebuilder.h"

#include "Children.h"
#include "NodeBuilder.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace hlslspv::rewrite;

namespace hlslspv {

namespace {
/// A list of children, which is copied only once one of them changes.
template <typename T> class LazyList {
public:
  explicit LazyList(ArrayRef<T *> Old) : Old(Old) {}

  /// Gives what stands in place of the next old child.
  void add(ArrayRef<T *> Results) {
    if (!Changed && Results != Old.slice(Next, 1)) {
      Changed = true;
      New.assign(Old.begin(), Old.begin() + Next);
    }
    if (Changed)
      llvm::append_range(New, Results);
    ++Next;
  }

  bool Changed = false;
  SmallVector<T *, 4> New;

private:
  ArrayRef<T *> Old;
  size_t Next = 0;
};
} // namespace

template <typename T>
bool TreeRebuilder::visit(T &Visited, SmallVectorImpl<T *> &Out) {
  Answer<T> Pre = [&] {
    if constexpr (std::is_same_v<T, Stmt>)
      return preVisitStmt(Visited);
    else
      return preVisitDecl(Visited);
  }();
  if (Pre.What == Answer<T>::Keep)
    return finish(Visited, Pre, Out);
  return Pre.What == Answer<T>::Replace && llvm::all_of(Pre.Nodes, [&](T *New) {
           return finish(*New, Pre, Out);
         });
}

template <typename T>
bool TreeRebuilder::finish(T &Visited, const Answer<T> &Pre,
                           SmallVectorImpl<T *> &Out) {
  // The node itself, with the statements that its children pushed out of it.
  SmallVector<T *, 1> Rebuilt;
  if (Pre.VisitsChildren) {
    llvm::SaveAndRestore Position(InStatementPosition);
    Parents.push_back(&Visited);
    bool Succeeded = visitChildren(Visited, Rebuilt);
    Parents.pop_back();
    if (!Succeeded)
      return false;
  } else {
    Rebuilt.push_back(&Visited);
  }
  if (!Pre.PostVisits || Rebuilt.empty()) {
    llvm::append_range(Out, Rebuilt);
    return true;
  }

  T **Own = Rebuilt.begin();
  Answer<T> Post = [&] {
    if constexpr (std::is_same_v<T, Stmt>) {
      if (isa<AttributedStmt>(Visited))
        Own = &Rebuilt.back();
      return postVisitStmt(**Own, Visited);
    } else {
      return postVisitDecl(**Own);
    }
  }();
  Out.append(Rebuilt.begin(), Own);
  if (Post.What == Answer<T>::Keep)
    Out.push_back(*Own);
  llvm::append_range(Out, Post.Nodes);
  Out.append(Own + 1, Rebuilt.end());
  return Post.What != Answer<T>::Fail;
}

static bool areExpressions(ArrayRef<Stmt *> Nodes) {
  return llvm::all_of(Nodes, llvm::IsaPred<Expr>);
}

/// Turns \p Results into what \p Where can hold, if they fit there.
static bool fit(FunctionDecl &Function, Slot Where, const Stmt &Old,
                SmallVectorImpl<Stmt *> &Results) {
  switch (Where) {
  case Slot::Operand:
    return Results.size() == 1 && areExpressions(Results);
  case Slot::OperandList:
    return areExpressions(Results);
  case Slot::StatementList:
    return true;
  case Slot::HeaderPart:
    if (Results.empty())
      Results.push_back(nullptr);
    else if (Results.size() != 1 ||
             !(areExpressions(Results) ||
               (isa<DeclStmt>(Old) && isa<DeclStmt>(Results.front()))))
      return false;
    return true;
  case Slot::OptionalStatement:
  case Slot::Statement:
    if (Results.empty() && Where == Slot::OptionalStatement)
      Results.push_back(nullptr);
    else if (Results.size() != 1)
      Results.assign({NodeBuilder(Function, Old.getBeginLoc()).block(Results)});
    return true;
  }
  llvm_unreachable("unknown slot");
}

bool TreeRebuilder::visitChildren(Stmt &S, SmallVectorImpl<Stmt *> &Out) {
  if (auto *Declaration = dyn_cast<DeclStmt>(&S))
    return visitDeclarators(*Declaration, Out);
  SmallVector<Stmt *, 4> Storage;
  ArrayRef<Stmt *> Old = getChildren(S, Storage);
  LazyList<Stmt> Children(Old);
  SmallVector<Stmt *, 1> Following;
  for (auto [Index, Child] : llvm::enumerate(Old)) {
    if (!Child) {
      Children.add(Child);
      continue;
    }
    Slot Where = getSlot(S, Index);
    InStatementPosition = Where >= Slot::Statement;
    SmallVector<Stmt *, 2> Results;
    if (!visit(*Child, Results))
      return false;
    if (Where == Slot::Statement && Results.size() > 1) {
      if (isa<AttributedStmt>(S)) {
        Out.append(Results.begin(), Results.end() - 1);
        Results.erase(Results.begin(), Results.end() - 1);
      } else if (isa<SwitchCase>(S)) {
        Following.assign(Results.begin() + 1, Results.end());
        Results.truncate(1);
      }
    }
    if (!fit(function(), Where, *Child, Results))
      return false;
    Children.add(Results);
  }
  Out.push_back(Children.Changed
                    ? withChildren(function().getASTContext(), S, Children.New)
                    : followReplacement(S));
  llvm::append_range(Out, Following);
  return true;
}

Stmt *TreeRebuilder::followReplacement(Stmt &Leaf) {
  auto *Ref = dyn_cast<DeclRefExpr>(&Leaf);
  VarDecl *New = Ref ? Replaced.lookup(Ref->getDecl()) : nullptr;
  return New ? NodeBuilder(function(), Ref->getLocation()).reference(New)
             : &Leaf;
}

bool TreeRebuilder::visitDeclarators(DeclStmt &S,
                                     SmallVectorImpl<Stmt *> &Out) {
  InStatementPosition = false;
  LazyList<Decl> Children(ArrayRef<Decl *>(S.decl_begin(), S.decl_end()));
  for (Decl *Old : S.decls()) {
    SmallVector<Decl *, 1> Results;
    if (!visit(*Old, Results))
      return false;
    if (Results.size() == 1 && Results.front() != Old)
      Replaced[Old] = dyn_cast<VarDecl>(Results.front());
    Children.add(Results);
  }
  ASTContext &AST = function().getASTContext();
  if (!Children.Changed)
    Out.push_back(&S);
  else if (!Children.New.empty())
    Out.push_back(new (AST) DeclStmt(
        DeclGroupRef::Create(AST, Children.New.data(), Children.New.size()),
        S.getBeginLoc(), S.getEndLoc()));
  return true;
}

bool TreeRebuilder::visitChildren(Decl &D, SmallVectorImpl<Decl *> &Out) {
  Out.push_back(&D);
  auto *Var = dyn_cast<VarDecl>(&D);
  if (!Var || !Var->getInit())
    return true;
  SmallVector<Stmt *, 1> Results;
  if (!visit<Stmt>(*Var->getInit(), Results) || Results.size() > 1 ||
      !areExpressions(Results))
    return false;
  Expr *Init = Results.empty() ? nullptr : cast<Expr>(Results.front());
  if (Init != Var->getInit())
    Var->setInit(Init);
  return true;
}

Stmt *TreeRebuilder::rebuild(Stmt &S, FunctionDecl &Function) {
  Current = &Function;
  InStatementPosition = true;
  Replaced.clear();
  SmallVector<Stmt *, 1> Results;
  if (!visit(S, Results))
    return nullptr;
  return Results.size() == 1
             ? Results.front()
             : NodeBuilder(Function, S.getBeginLoc()).block(Results);
}

bool TreeRebuilder::rebuild(FunctionDecl &Function) {
  Stmt *Body = rebuild(*Function.getBody(), Function);
  if (Body)
    Function.setBody(
        isa<CompoundStmt>(Body)
            ? Body
            : NodeBuilder(Function, Function.getLocation()).block(Body));
  return Body != nullptr;
}

bool TreeRebuilder::rebuild(VarDecl &Static) {
  SmallVector<Decl *, 1> Results;
  return visitChildren(Static, Results);
}

} // namespace hlslspv
