/// Rewrites of structured control flow that several passes need.
#include "Regions.h"

#include "hlslspv/IR/Cloner.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Each early exit that becomes an else adds a level of nesting and of phis.
constexpr unsigned MaxAddedNesting = 8;

void replaceResults(const ControlInst &Control, const Instruction &Edge) {
  for (Phi *Result : Control.results())
    Result->replaceAllUsesWith(Result->incoming(&Edge).get());
}

/// Makes \p Exits lead to the end of \p Control, with their values as its
/// results, and puts one exit of their kind after it.
void funnelExits(Module &M, llvm::ArrayRef<ExitInst *> Exits,
                 ControlInst &Control) {
  const Op Kind = Exits.front()->op();
  ControlInst *Target = Exits.front()->target();
  llvm::SmallVector<Value *, 8> Results;
  for (const Value *Operand : Exits.front()->operands())
    Results.push_back(Control.addResult(M, Operand->type()));
  for (ExitInst *Exit : Exits) {
    ModuleBuilder(M, Exit).exit(isa<IfInst>(Control) ? OpExitIf : OpExitSwitch,
                                &Control, Exit->operandList());
    Exit->erase();
  }
  ModuleBuilder B(M, &Control);
  B.setInsertPoint(Control.block());
  B.exit(Kind, Target, Results);
}

class ExitGatherer {
public:
  ExitGatherer(Module &M, Block &Body, Op Kind)
      : M(M), Target(Body.owner()), Kind(Kind) {
    for (const ExitInst *Exit : exitsOf(*Target, Kind))
      for (const Block *B = Exit->block(); B != &Body; B = B->parent())
        if (!Holders.insert(B->owner()).second)
          break;
  }

  /// \p Followed: code runs between the block's exit_if and the body's end.
  bool canGather(const Block &B, bool Followed, bool InSwitch) {
    for (Instruction &I : B) {
      if (!Holders.contains(&I))
        continue;
      const auto &Holder = cast<ControlInst>(I);
      const size_t Edges = Holder.resultEdges().size();
      const bool HasRest =
          !InSwitch && Edges != 0 &&
          (I.next() != B.back() || (Followed && B.back()->op() == OpExitIf));
      const bool IsSwitch = isa<SwitchInst>(I);
      if (IsSwitch && (HasRest || InSwitch))
        return false;
      if (HasRest && (Edges > 1 || ++AddedNesting > MaxAddedNesting))
        return false;
      for (const Block *Inner : Holder.blocks())
        if (!canGather(*Inner, HasRest, InSwitch || IsSwitch))
          return false;
    }
    return true;
  }

  void gather(Block &B) {
    const auto First =
        llvm::find_if(B, [&](Instruction &I) { return Holders.contains(&I); });
    if (First == B.end())
      return;
    auto &Holder = cast<ControlInst>(*First);
    moveRestInside(Holder);
    llvm::SmallVector<ExitInst *, 4> Exits;
    for (Block *Inner : Holder.blocks()) {
      if (isa<IfInst>(Holder))
        gather(*Inner);
      collectExits(*Inner, isa<SwitchInst>(Holder), Exits);
    }
    if (!Exits.empty())
      return funnelExits(M, Exits, Holder);
    ModuleBuilder Builder(M, &Holder);
    Builder.setInsertPoint(&B);
    Builder.unreachable();
  }

private:
  /// Leaves \p Holder last in its block, with no results and no way to its end.
  void moveRestInside(ControlInst &Holder) {
    Instruction *Rest = Holder.next();
    const auto Edges = Holder.resultEdges();
    if (Edges.size() == 1) {
      replaceResults(Holder, *Edges[0]);
      Edges[0]->block()->splice(Edges[0], Rest, nullptr);
      Edges[0]->erase();
    } else {
      for (Instruction *Edge : Edges) {
        Cloner Copier(M);
        for (Phi *Result : Holder.results())
          Copier.map(Result, Result->incoming(Edge).get());
        Edge->block()->append(Copier.clone(*Rest));
        Edge->erase();
      }
      Holder.block()->eraseFrom(Rest);
    }
    Holder.erasePhis([](const Phi *P) { return P->isResult(); });
  }

  void collectExits(const Block &B, bool Nested,
                    llvm::SmallVectorImpl<ExitInst *> &Exits) const {
    if (Nested)
      for (Instruction &I : B)
        if (const auto *If = dyn_cast<IfInst>(&I))
          for (const Block *Arm : If->blocks())
            collectExits(*Arm, Nested, Exits);
    auto *Exit = dyn_cast<ExitInst>(B.back());
    if (Exit && Exit->op() == Kind && Exit->target() == Target)
      Exits.push_back(Exit);
  }

  Module &M;
  ControlInst *Target;
  Op Kind;
  /// The control instructions that the exits cross.
  llvm::SmallPtrSet<const Instruction *, 8> Holders;
  unsigned AddedNesting = 0;
};

} // namespace

llvm::SmallVector<Phi *, 8> phisOf(const ControlInst &Control) {
  llvm::SmallVector<Phi *, 8> Phis(Control.results());
  for (const Block *B : Control.blocks())
    llvm::append_range(Phis, B->params());
  return Phis;
}

Phi *addPhiBeside(Module &M, const Phi &Model, const Type *Ty) {
  return Model.isResult() ? Model.owner()->addResult(M, Ty)
                          : Model.block()->addParam(M, Ty);
}

llvm::SmallVector<ExitInst *, 4> exitsOf(const ControlInst &Control, Op Kind) {
  llvm::SmallVector<ExitInst *, 4> Exits = Control.exits();
  llvm::erase_if(Exits, [&](const ExitInst *E) { return E->op() != Kind; });
  return Exits;
}

bool isVisibleAround(const Value *V, const Instruction &Position) {
  const Block *Home = nullptr;
  if (const auto *I = dyn_cast<Instruction>(V))
    Home = I->block();
  else if (const auto *P = dyn_cast<Phi>(V))
    Home = P->isResult() ? P->owner()->block() : P->block();
  return !Home || Home->encloses(Position.block());
}

bool isInContinuing(const Block *B) {
  for (; B->owner(); B = B->parent())
    if (const auto *Loop = dyn_cast<LoopInst>(B->owner());
        Loop && Loop->continuing() == B)
      return true;
  return false;
}

LoopInst *enclosingLoop(const Instruction &I) {
  for (const Block *B = I.block(); B->owner(); B = B->parent())
    if (auto *Loop = dyn_cast<LoopInst>(B->owner()))
      return Loop;
  return nullptr;
}

void replaceByBlock(Module &M, ControlInst &Control, Block &Taken) {
  assert(Taken.owner() == &Control && "the block is another instruction's");
  assert(llvm::none_of(Taken.params(), std::mem_fn(&Phi::hasUses)) &&
         "the block's parameters are still used");
  assert(llvm::none_of(Control.exits(),
                       [&](const ExitInst *Exit) {
                         return Exit != Taken.back() &&
                                Taken.encloses(Exit->block());
                       }) &&
         "an exit leaves the block early");
  Block &Parent = *Control.block();
  Instruction *Last = Taken.back();
  Parent.splice(&Control, Taken.front(), Last);
  if (const auto *Exit = dyn_cast<ExitInst>(Last);
      Exit && Exit->target() == &Control) {
    replaceResults(Control, *Exit);
    return Control.erase();
  }
  // A continuing block has to keep its back edge.
  if (Parent.back()->op() == OpNextIteration ||
      Parent.back()->op() == OpBreakIf) {
    for (Phi *Result : Control.results())
      Result->replaceAllUsesWith(M.undef(Result->type()));
    return Control.erase();
  }
  Last->moveBefore(&Control);
  Parent.eraseFrom(&Control);
}

bool gatherExits(Module &M, Block &Body, Op Kind) {
  assert(Body.owner() && Body.owner()->op() == controlOf(Kind) &&
         "no such exit leaves this block");
  ExitGatherer Gatherer(M, Body, Kind);
  if (!Gatherer.canGather(Body, /*Followed=*/false, /*InSwitch=*/false))
    return false;
  Gatherer.gather(Body);
  return true;
}

bool gatherExitsInSwitch(Module &M, Block &Body, Op Kind) {
  const auto Exits = exitsOf(*Body.owner(), Kind);
  for (const ExitInst *Exit : Exits)
    for (const Block *B = Exit->block(); B != &Body; B = B->parent())
      if (isa<SwitchInst>(B->owner()))
        return false;
  if (Exits.empty())
    return true;
  ModuleBuilder B(M, Body.front());
  SwitchInst *Switch = B.createSwitch(M.uintConstant(0));
  Switch->addCase(M, {}, /*IsDefault=*/true)
      ->splice(nullptr, Switch->next(), nullptr);
  funnelExits(M, Exits, *Switch);
  return true;
}

void dissolveOneShotLoop(Module &M, LoopInst &Loop) {
  assert(exitsOf(Loop, OpContinue).empty() && "the loop may repeat");
  for (Phi *Param : Loop.body()->params())
    Param->replaceAllUsesWith(Param->incoming(&Loop).get());
  Block *Continuing = Loop.continuing();
  if (!Continuing->empty())
    Continuing->eraseFrom(Continuing->front());
  Loop.erasePhis([](const Phi *P) { return !P->isResult(); });
  ModuleBuilder B(M, &Loop);
  B.setInsertPoint(Continuing);
  B.nextIteration();
  Loop.Hint = spv::LoopControlMask::MaskNone;
  if (gatherExits(M, *Loop.body(), OpBreak))
    replaceByBlock(M, Loop, *Loop.body());
}

} // namespace hlslspv::transforms
