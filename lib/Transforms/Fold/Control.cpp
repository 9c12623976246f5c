/// Folds branches and phis.
#include "Folder.h"
#include "Utils/Operations.h"
#include "Utils/Regions.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Up to this many instructions cost less to run than to branch around.
constexpr unsigned MaxSpeculated = 8;

/// Leaves the case \p Taken, with those that it falls into, as the only one.
void keepOnlyCase(Module &M, SwitchInst &Switch, Block &Taken) {
  for (Phi *Param : Taken.params())
    Param->replaceAllUsesWith(Param->incoming(&Switch).get());
  const unsigned First = SwitchInst::indexOf(&Taken);
  unsigned Last = First;
  for (; Switch.blocks()[Last]->back()->op() == OpFallthrough; ++Last)
    for (Phi *Param : Switch.blocks()[Last + 1]->params())
      Param->replaceAllUsesWith(
          Param->incoming(Switch.blocks()[Last]->back()).get());
  Switch.erasePhis([](const Phi *P) { return !P->isResult(); });
  for (const Block *Next : Switch.blocks().slice(First + 1, Last - First)) {
    Taken.back()->erase();
    Taken.splice(nullptr, Next->front(), nullptr);
  }
  for (unsigned Index = Switch.blocks().size(); Index-- > 0;)
    if (Index != First)
      Switch.eraseCase(Index);
  Switch.labels(0) = {{}, /*IsDefault=*/true};
  Switch.setOperand(0, M.uintConstant(0));
}

/// The one value that \p P can have, if it is visible wherever \p P is.
Value *soleValue(Module &M, const Phi &P, llvm::ArrayRef<Instruction *> Edges) {
  Value *Sole = nullptr;
  for (const Instruction *Edge : Edges) {
    Value *V = P.incoming(Edge).get();
    if (V == &P || isUndef(V))
      continue;
    if (Sole && Sole != V)
      return nullptr;
    Sole = V;
  }
  if (!Sole)
    return M.undef(P.type());
  return isVisibleAround(Sole, *P.owner()) ? Sole : nullptr;
}

/// The first value of a loop's parameter, if each iteration passes it on.
Value *invariantValue(const LoopInst &Loop, const Phi &Param) {
  Value *First = Param.incoming(&Loop).get();
  const auto *Passed =
      dyn_cast<Phi>(Param.incoming(Loop.continuing()->back()).get());
  if (!Passed || Passed->block() != Loop.continuing())
    return nullptr;
  return llvm::all_of(Passed->edges(),
                      [&](const Instruction *Edge) {
                        const Value *V = Passed->incoming(Edge).get();
                        return V == &Param || V == First;
                      })
             ? First
             : nullptr;
}

/// Returns whether a parameter went, whose users are folded already.
bool removeRedundantPhis(Module &M, ControlInst &Control) {
  bool Changed = false;
  const auto *Loop = dyn_cast<LoopInst>(&Control);
  const auto Simplify = [&](llvm::ArrayRef<Phi *> Phis) {
    if (Phis.empty())
      return;
    const auto Edges = Phis.front()->edges();
    for (Phi *P : Phis) {
      Value *Sole = soleValue(M, *P, Edges);
      if (!Sole && Loop && P->block() == Loop->body())
        Sole = invariantValue(*Loop, *P);
      if (!Sole)
        continue;
      Changed |= !P->isResult() && P->hasUses();
      P->replaceAllUsesWith(Sole);
    }
  };
  for (const Block *Inner : Control.blocks())
    Simplify(Inner->params());
  Simplify(Control.results());
  return Changed;
}

bool isCheap(const Instruction &I) {
  if (toGLSL(I.op()) >= GLSLstd450Sin && toGLSL(I.op()) <= GLSLstd450Log2)
    return false;
  switch (I.op()) {
  case Op::OpCompositeConstruct:
  case Op::OpCompositeExtract:
  case Op::OpCompositeInsert:
  case Op::OpVectorShuffle:
  case Op::OpDot:
  case Op::OpAny:
  case Op::OpAll:
    return true;
  case Op::OpFDiv:
    return I.type()->isScalar() || isa<Constant>(I.operand(1));
  default:
    return isComponentwise(I) && !mayTrap(I);
  }
}

bool canBecomeSelects(const IfInst &If) {
  if (If.Hint == spv::SelectionControlMask::DontFlatten)
    return false;
  unsigned Count = 0;
  for (const Block *Arm : If.blocks())
    for (const Instruction &I : *Arm)
      if (I.op() != OpExitIf && I.op() != OpDebugValue &&
          (!isCheap(I) || ++Count > MaxSpeculated))
        return false;
  return llvm::all_of(If.results(), [](const Phi *Result) {
    return !Result->hasUses() || Result->type()->isScalar() ||
           Result->type()->isVector();
  });
}

void replaceBySelects(Module &M, IfInst &If) {
  for (const Block *Arm : If.blocks()) {
    // Both arms now run, and neither tells what a variable holds.
    for (Instruction &I : *Arm)
      if (I.op() == OpDebugValue)
        I.setOperand(0, M.undef(I.operand(0)->type()));
    If.block()->splice(&If, Arm->front(), Arm->back());
  }
  ModuleBuilder B(M, &If);
  for (Phi *Result : If.results()) {
    if (!Result->hasUses())
      continue;
    B.Flags = Result->Flags;
    Result->replaceAllUsesWith(
        B.select(If.condition(), Result->incoming(If.thenBlock()->back()).get(),
                 Result->incoming(If.elseBlock()->back()).get()));
  }
  If.erase();
}

/// The exit of an arm that holds nothing else, if \p If has such an arm.
Instruction *emptyArmExit(const IfInst &If) {
  for (Instruction *Edge : If.resultEdges())
    if (Edge->block()->owner() == &If && Edge->block()->front() == Edge)
      return Edge;
  return nullptr;
}

/// The if that \p Arm ends with, if what leads up to it may always run.
IfInst *ifAfterCheapCode(const Block &Arm) {
  Instruction *I = Arm.front();
  for (unsigned Count = 0; Count < MaxSpeculated && isCheap(*I); ++Count)
    I = I->next();
  return I->next() == Arm.back() ? dyn_cast<IfInst>(I) : nullptr;
}

/// Turns `if (a) { cheap; if (b) work; }` into `cheap; if (a && b) work;`,
/// which is what a run of early returns becomes.
void mergeWithInnerIf(Module &M, IfInst &Outer) {
  const Instruction *Skip = emptyArmExit(Outer);
  if (!Skip || Outer.Hint == spv::SelectionControlMask::DontFlatten)
    return;
  const bool SkipsIfTrue = Skip->block() == Outer.thenBlock();
  const Block &Arm = *(SkipsIfTrue ? Outer.elseBlock() : Outer.thenBlock());
  IfInst *Inner = ifAfterCheapCode(Arm);
  const Instruction *InnerSkip = Inner ? emptyArmExit(*Inner) : nullptr;
  const auto Edges = Outer.resultEdges();
  if (!InnerSkip || Edges.size() != 2 || !llvm::is_contained(Edges, Arm.back()))
    return;
  // Both ways around the work must give the same values.
  for (const Phi *Result : Outer.results()) {
    const auto *Passed = dyn_cast<Phi>(Result->incoming(Arm.back()).get());
    if (Result->hasUses() &&
        (!Passed || Passed->owner() != Inner ||
         Passed->incoming(InnerSkip).get() != Result->incoming(Skip).get()))
      return;
  }

  for (Phi *Result : Outer.results())
    if (Result->hasUses())
      Result->replaceAllUsesWith(Result->incoming(Arm.back()).get());
  Outer.block()->splice(&Outer, Arm.front(), Arm.back());
  ModuleBuilder B(M, Inner);
  const bool InnerSkipsIfTrue = InnerSkip->block() == Inner->thenBlock();
  Value *First = Outer.condition();
  if (SkipsIfTrue != InnerSkipsIfTrue)
    First = B.unary(Op::OpLogicalNot, First);
  Inner->setOperand(
      0, B.binary(InnerSkipsIfTrue ? Op::OpLogicalOr : Op::OpLogicalAnd, First,
                  Inner->condition()));
  Outer.erase();
}

/// Where one arm never comes back, the other's values need no phis.
void moveOnlyArmAfter(IfInst &If, const Instruction &Edge) {
  for (Phi *Result : If.results())
    Result->replaceAllUsesWith(Result->incoming(&Edge).get());
  If.erasePhis([](const Phi *) { return true; });
  Block &Arm = *Edge.block();
  If.block()->splice(If.next(), Arm.front(), Arm.back());
}

void eraseUnreachableAfter(Module &M, ControlInst &Control) {
  Block &Home = *Control.block();
  // A continuing block has to keep its back edge.
  if (Control.next()->op() == Op::OpUnreachable || isInContinuing(&Home))
    return;
  Home.eraseFrom(Control.next());
  ModuleBuilder B(M, &Control);
  B.setInsertPoint(&Home);
  B.unreachable();
}

} // namespace

bool foldKnownBranch(Module &M, ControlInst &Control) {
  if (isa<LoopInst>(Control))
    return false;
  if (Constant *Bare = markedConstant(Control.operand(0)))
    Control.setOperand(0, Bare);
  if (auto *If = dyn_cast<IfInst>(&Control)) {
    if (const Instruction *Not = matchOp(If->condition(), Op::OpLogicalNot)) {
      If->setOperand(0, Not->operand(0));
      If->swapBlocks();
    }
    const std::optional<uint64_t> Known = constantBits(If->condition());
    if (Known)
      replaceByBlock(M, *If, *(*Known ? If->thenBlock() : If->elseBlock()));
    return Known.has_value();
  }
  auto *Switch = cast<SwitchInst>(&Control);
  const std::optional<uint64_t> Known = constantBits(Switch->selector());
  if (!Known && Switch->blocks().size() > 1)
    return false;
  Block &Taken = *Switch->caseFor(Known.value_or(0));
  keepOnlyCase(M, *Switch, Taken);
  if (!gatherExits(M, Taken, OpExitSwitch))
    return false;
  replaceByBlock(M, *Switch, Taken);
  return true;
}

bool foldControl(Module &M, ControlInst &Control) {
  auto *Loop = dyn_cast<LoopInst>(&Control);
  if (Loop && exitsOf(*Loop, OpContinue).empty()) {
    const bool HadParams = !Loop->body()->params().empty();
    dissolveOneShotLoop(M, *Loop);
    if (!Loop->block() || HadParams)
      return true;
  }
  const bool Changed = removeRedundantPhis(M, Control);
  const auto Edges = Control.resultEdges();
  if (Edges.empty())
    eraseUnreachableAfter(M, Control);
  if (auto *If = dyn_cast<IfInst>(&Control)) {
    if (Edges.size() == 1 && !If->results().empty())
      moveOnlyArmAfter(*If, *Edges[0]);
    else if (canBecomeSelects(*If))
      replaceBySelects(M, *If);
    else
      mergeWithInnerIf(M, *If);
  }
  return Changed;
}

} // namespace hlslspv::transforms
