/// Rewrites loop headers, `else if` and declarations where something must be
/// hoisted out of them, so that there is a statement to hoist in front of.
#include "NodeBuilder.h"
#include "Passes.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Rewrite/TreeRebuilder.h"

using namespace clang;

namespace hlslspv::rewrite {

using StmtList = SmallVector<Stmt *, 8>;

static bool isLoop(const Stmt &S) { return isa<ForStmt, WhileStmt, DoStmt>(S); }

/// Whether \p S holds a `continue` of the loop around it.
static bool continues(const Stmt *S) {
  return S && !isa<Expr>(S) && !isLoop(*S) &&
         (isa<ContinueStmt>(S) || llvm::any_of(S->children(), continues));
}

static void splitCommas(Expr *E, SmallVectorImpl<Expr *> &Parts) {
  auto *Comma = dyn_cast<BinaryOperator>(E->IgnoreParens());
  if (!Comma || !Comma->isCommaOp())
    return Parts.push_back(E);
  splitCommas(Comma->getLHS(), Parts);
  splitCommas(Comma->getRHS(), Parts);
}

namespace {

/// Any of the three loops, with what it has of a `for` loop's parts.
struct Loop {
  Stmt *Init = nullptr;
  Expr *Condition = nullptr;
  Expr *Step = nullptr;
  Stmt *Body = nullptr;
  /// What must run after the body, even after `continue`.
  StmtList Tail;
};

/// Makes each `break` of the loop around a statement set a flag first.
class BreakFlagger final : public TreeRebuilder {
public:
  BreakFlagger(const NodeBuilder &B, VarDecl *Flag) : B(B), Flag(Flag) {}

  bool FoundBreak = false;

private:
  StmtAnswer preVisitStmt(Stmt &S) override {
    if (isa<Expr, DeclStmt, SwitchStmt>(S) || isLoop(S))
      return StmtAnswer::keep().skipBoth();
    if (!isa<BreakStmt>(S))
      return StmtAnswer::keep();
    FoundBreak = true;
    return StmtAnswer::replace(B.block({B.assign(Flag, B.boolean(true)), &S}))
        .skipBoth();
  }

  const NodeBuilder &B;
  VarDecl *Flag;
};

class HeaderOpener final : public TreeRebuilder {
public:
  explicit HeaderOpener(EvaluationOrder &Order) : Order(Order) {}

private:
  StmtAnswer preVisitStmt(Stmt &S) override {
    auto *E = dyn_cast<Expr>(&S);
    if (!E)
      return StmtAnswer::keep();
    const auto *Var =
        dyn_cast_if_present<VarDecl>(dyn_cast<Decl *>(parents().back()));
    if (!Var || !Var->isStaticLocal() || !hasMoves(E))
      return StmtAnswer::keep().skipBoth();
    Postponed[Var] = E;
    return StmtAnswer::drop();
  }

  StmtAnswer postVisitStmt(Stmt &S, const Stmt &Original) override {
    if (auto *Declaration = dyn_cast<DeclStmt>(&S))
      return isStatement() && hasMoves(Declaration)
                 ? StmtAnswer::replace(splitDeclaration(*Declaration))
                 : StmtAnswer::keep();
    if (auto *For = dyn_cast<ForStmt>(&S))
      return openLoop(
          S, {For->getInit(), For->getCond(), For->getInc(), For->getBody()});
    if (auto *While = dyn_cast<WhileStmt>(&S))
      return openLoop(S,
                      {nullptr, While->getCond(), nullptr, While->getBody()});
    if (auto *Do = dyn_cast<DoStmt>(&S); Do && joinsBody(Do->getCond())) {
      NodeBuilder B = builderAt(*Do->getCond());
      return openLoop(S, {.Body = Do->getBody(),
                          .Tail = {B.breakIf(B.logicalNot(Do->getCond()))}});
    }
    return isElseIfWithMoves(Original)
               ? StmtAnswer::replace(builderAt(S).block(&S))
               : StmtAnswer::keep();
  }

  NodeBuilder builderAt(const Stmt &S) const {
    return {function(), S.getBeginLoc()};
  }

  bool hasMoves(const Stmt *S) {
    if (const auto *Declaration = dyn_cast_if_present<DeclStmt>(S))
      return llvm::any_of(Declaration->decls(), [&](const Decl *D) {
        const auto *Var = dyn_cast<VarDecl>(D);
        return Var && (Postponed.contains(Var) || hasMoves(Var->getInit()));
      });
    return S && !Order.plan(*cast<Expr>(S), function()).Moves.empty();
  }

  /// Whether \p E, which follows a loop's body, has to become a part of it.
  bool joinsBody(const Expr *E) {
    return E && (hasMoves(E) || Order.mayEnd(*E));
  }

  bool isElseIfWithMoves(const Stmt &S) {
    const auto *Outer = dyn_cast_if_present<IfStmt>(parentStmt());
    const auto *Attributed = dyn_cast<AttributedStmt>(&S);
    const auto *If =
        dyn_cast<IfStmt>(Attributed ? Attributed->getSubStmt() : &S);
    return If && Outer && Outer->getElse() == &S && hasMoves(If->getCond());
  }

  StmtList splitDeclaration(DeclStmt &S);
  void guardStatic(VarDecl &Static, StmtList &Out);
  void openStep(Loop &L);
  void addBody(const Loop &L, StmtList &Out);
  StmtAnswer openLoop(const Stmt &S, Loop L);

  EvaluationOrder &Order;
  /// The initializers that have been taken from static locals.
  llvm::DenseMap<const Decl *, Expr *> Postponed;
};

} // namespace

StmtList HeaderOpener::splitDeclaration(DeclStmt &S) {
  StmtList Result;
  for (Decl *D : S.decls()) {
    Result.push_back(builderAt(S).declare(D));
    if (Postponed.contains(D))
      guardStatic(*cast<VarDecl>(D), Result);
  }
  return Result;
}

/// Initializes \p Static by statements that run the first time only.
void HeaderOpener::guardStatic(VarDecl &Static, StmtList &Out) {
  ASTContext &AST = Static.getASTContext();
  NodeBuilder B(function(), Static.getLocation());
  VarDecl *Value = B.variable("value", Static.getType(), Postponed.at(&Static));
  VarDecl *Pending = B.variable("pending", AST.BoolTy, B.boolean(true));
  Pending->setStorageClass(SC_Static);
  Out.push_back(B.declare(Pending));
  Out.push_back(
      B.ifThen(B.load(Pending),
               B.block({B.declare(Value), B.assign(&Static, B.load(Value)),
                        B.assign(Pending, B.boolean(false))})));
}

/// Takes to the tail only the parts of the step that must go, so that a counted
/// loop keeps its counter in the header.
void HeaderOpener::openStep(Loop &L) {
  SmallVector<Expr *, 4> Parts;
  splitCommas(std::exchange(L.Step, nullptr), Parts);
  for (Expr *Part : llvm::reverse(Parts)) {
    if (joinsBody(Part) || llvm::any_of(L.Tail, [&](const Stmt *Later) {
          return Order.interfere(*Part, *cast<Expr>(Later));
        }))
      L.Tail.insert(L.Tail.begin(), Part);
    else
      L.Step = L.Step ? builderAt(*Part).comma(Part, L.Step) : Part;
  }
}

/// Inside `do ... while (false)`, a `continue` leads to the tail.
void HeaderOpener::addBody(const Loop &L, StmtList &Out) {
  Stmt *Body = L.Body;
  if (L.Tail.empty() || !continues(Body)) {
    if (auto *Block = dyn_cast<CompoundStmt>(Body))
      llvm::append_range(Out, Block->body());
    else
      Out.push_back(Body);
    return;
  }
  ASTContext &AST = function().getASTContext();
  SourceLocation Loc = Body->getBeginLoc();
  NodeBuilder B = builderAt(*Body);
  VarDecl *Leaves = B.variable("leave", AST.BoolTy, B.boolean(false));
  BreakFlagger Flagger(B, Leaves);
  Body = Flagger.rebuild(*Body, function());
  bool Breaks = Flagger.FoundBreak;
  if (Breaks)
    Out.push_back(B.declare(Leaves));
  Out.push_back(new (AST) DoStmt(Body, B.boolean(false), Loc, Loc, Loc));
  if (Breaks)
    Out.push_back(B.breakIf(B.load(Leaves)));
}

StmtAnswer HeaderOpener::openLoop(const Stmt &S, Loop L) {
  StmtList Result;
  if (hasMoves(L.Init)) {
    auto *Declaration = dyn_cast<DeclStmt>(L.Init);
    Result = Declaration ? splitDeclaration(*Declaration) : StmtList{L.Init};
    L.Init = nullptr;
  }
  if (joinsBody(L.Step))
    openStep(L);
  StmtList Body;
  if (hasMoves(L.Condition)) {
    NodeBuilder B = builderAt(*L.Condition);
    Body.push_back(
        B.breakIf(B.logicalNot(std::exchange(L.Condition, nullptr))));
  }
  if (Result.empty() && Body.empty() && L.Tail.empty())
    return StmtAnswer::keep();

  addBody(L, Body);
  llvm::append_range(Body, L.Tail);
  ASTContext &AST = function().getASTContext();
  SourceLocation Loc = S.getBeginLoc();
  Result.push_back(new (AST)
                       ForStmt(AST, L.Init, L.Condition, nullptr, L.Step,
                               builderAt(*L.Body).block(Body), Loc, Loc, Loc));
  return StmtAnswer::replace(Result);
}

bool openHeaders(FunctionDecl &Function, EvaluationOrder &Order,
                 Diagnostics &) {
  return HeaderOpener(Order).rebuild(Function);
}

} // namespace hlslspv::rewrite
