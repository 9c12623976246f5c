/// Joins the states of the paths through branches, loops and jumps.
#include "FlowWalker.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"

#include "clang/AST/Expr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::analysis {

/// Statements walked and variables joined, for one function.
static constexpr size_t MaxWork = 200'000;

bool FlowState::join(const FlowState &Other) {
  if (!Other.IsReachable)
    return false;
  if (!IsReachable) {
    *this = Other;
    return true;
  }
  bool Changed = false;
  for (auto &[Var, Own] : Variables) {
    SlotMask Common = Own.OnEveryPath & Other.Variables.lookup(Var).OnEveryPath;
    Changed |= std::exchange(Own.OnEveryPath, Common) != Common;
  }
  for (const auto &[Var, Theirs] : Other.Variables) {
    SlotMask &Own = Variables[Var].OnSomePath;
    Changed |= (Theirs.OnSomePath & ~Own) != 0;
    Own |= Theirs.OnSomePath;
  }
  if (Other.Split && (!Split || Other.SplitDepth < SplitDepth)) {
    Split = Other.Split;
    SplitDepth = Other.SplitDepth;
    Changed = true;
  }
  return Changed;
}

/// A statement at whose end the threads that parted in it meet again, unless
/// some of them have jumped past that end.
class FlowWalker::Region {
public:
  explicit Region(FlowWalker &W)
      : W(W), OuterJump(std::exchange(W.FarthestJump, ++W.Depth)) {}
  Region(const Region &) = delete;
  Region &operator=(const Region &) = delete;
  ~Region() {
    if (W.State.SplitDepth >= W.Depth) {
      W.State.SplitDepth = W.FarthestJump;
      if (W.FarthestJump == W.Depth)
        W.State.Split = nullptr;
    }
    W.FarthestJump = std::min(W.FarthestJump, OuterJump);
    --W.Depth;
  }

private:
  FlowWalker &W;
  unsigned OuterJump;
};

bool FlowWalker::merge(FlowState &Into, const FlowState &From) {
  Work += Into.Variables.size() + From.Variables.size();
  return Into.join(From);
}

void FlowWalker::jump(Target &To) {
  merge(To.Arriving, State);
  FarthestJump = std::min(FarthestJump, To.Depth);
  State = {};
}

void FlowWalker::branchOn(const Expr &Condition) {
  if (visitExpr(Condition) && !State.Split) {
    State.Split = &Condition;
    State.SplitDepth = Depth;
  }
}

void FlowWalker::walkChoice(const Expr &Condition, const Stmt *IfTrue,
                            const Stmt *IfFalse) {
  Region Choice(*this);
  branchOn(Condition);
  FlowState Other = State;
  std::optional<int64_t> Truth = evaluateInteger(Condition);
  bool WasSkipped = IsSkipped;
  IsSkipped = WasSkipped || Truth == 0;
  walk(IfTrue);
  std::swap(State, Other);
  IsSkipped = WasSkipped || Truth == 1;
  walk(IfFalse);
  IsSkipped = WasSkipped;
  merge(State, Other);
}

void FlowWalker::walkLoop(const Stmt &Loop, const Expr *Condition,
                          const Stmt *Body, const Expr *Step) {
  Region Whole(*this);
  Target Exit{Depth};
  llvm::SaveAndRestore InLoop(Break, &Exit);
  merge(State, BackEdges[&Loop]);
  if (Condition && !isa<DoStmt>(Loop))
    branchOn(*Condition);
  {
    Region Iteration(*this);
    Target Next{Depth};
    llvm::SaveAndRestore InBody(Continue, &Next);
    walk(Body);
    merge(State, Next.Arriving);
  }
  walk(Step);
  if (Condition && State.IsReachable)
    branchOn(*Condition);
  NeedsAnotherPass |= merge(BackEdges[&Loop], State);
  if (!Condition || evaluateInteger(*Condition) == 1)
    State = {};
  merge(State, Exit.Arriving);
}

void FlowWalker::walkSwitch(const SwitchStmt &Switch) {
  Region Whole(*this);
  branchOn(*Switch.getCond());
  Target Exit{Depth};
  FlowState Before = std::exchange(State, {});
  llvm::SaveAndRestore InSwitch(Break, &Exit);
  llvm::SaveAndRestore<const FlowState *> Labels(BeforeSwitch, &Before);
  walk(Switch.getBody());
  merge(State, Exit.Arriving);
  const SwitchCase *Label = Switch.getSwitchCaseList();
  while (Label && !isa<DefaultStmt>(Label))
    Label = Label->getNextSwitchCase();
  if (!Label)
    merge(State, Before);
}

void FlowWalker::walk(const Stmt *S) {
  for (; isa_and_present<SwitchCase>(S); S = cast<SwitchCase>(S)->getSubStmt())
    merge(State, *BeforeSwitch);
  if (!S || ++Work > MaxWork || (!State.IsReachable && !isa<CompoundStmt>(S)))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    visitExpr(*E);
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declaration->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D); Var && Var->hasLocalStorage())
        visitVariable(*Var);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    walkChoice(*If->getCond(), If->getThen(), If->getElse());
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    walk(For->getInit());
    walkLoop(*S, For->getCond(), For->getBody(), For->getInc());
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    walkLoop(*S, While->getCond(), While->getBody(), nullptr);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    walkLoop(*S, Do->getCond(), Do->getBody(), nullptr);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    walkSwitch(*Switch);
  } else if (const auto *Result = dyn_cast<ReturnStmt>(S)) {
    visitReturn(Result->getRetValue(), Result->getReturnLoc());
    jump(Return);
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    jump(isa<BreakStmt>(S) ? *Break : *Continue);
  } else if (isDiscard(S)) {
    visitDiscard();
  } else {
    for (const Stmt *Child : S->children())
      walk(Child);
  }
}

bool FlowWalker::walkFunction(const Stmt &Body) {
  State.IsReachable = true;
  FlowState Entry = State;
  do {
    NeedsAnotherPass = false;
    State = Entry;
    Return = {};
    startPass();
    walk(&Body);
    if (State.IsReachable)
      visitReturn(nullptr, Body.getEndLoc());
    merge(State, Return.Arriving);
  } while (NeedsAnotherPass && Work <= MaxWork);
  return Work <= MaxWork;
}

} // namespace hlslspv::analysis
