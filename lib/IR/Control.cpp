/// Control instructions, and the edges that carry values to their phis.

#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {
namespace {

using EdgeList = llvm::SmallVector<Instruction *, 4>;

EdgeList exitsWith(const ControlInst &Control, Op First, Op Second) {
  EdgeList Edges;
  for (ExitInst *Exit : Control.exits())
    if (Exit->op() == First || Exit->op() == Second)
      Edges.push_back(Exit);
  return Edges;
}

/// Calls \p Visit with the phis that \p Edge sets, group by group in the order
/// of its operands, and with the position of each group's first operand.
void forEachGroup(
    const Instruction &Edge,
    llvm::function_ref<void(llvm::ArrayRef<Phi *>, unsigned)> Visit) {
  const auto *Exit = dyn_cast<ExitInst>(&Edge);
  const ControlInst *Control =
      Exit ? Exit->target() : dyn_cast<ControlInst>(&Edge);
  if (!Control)
    return;
  unsigned Position = Edge.op() == OpSwitch || Edge.op() == OpBreakIf;
  auto Group = [&](llvm::ArrayRef<Phi *> Phis) {
    Visit(Phis, Position);
    Position += Phis.size();
  };
  switch (Edge.op()) {
  case OpIf:
    break;
  case OpSwitch:
    Group(cast<SwitchInst>(Control)->caseParams());
    break;
  case OpLoop:
  case OpNextIteration:
    Group(Control->blocks()[0]->params());
    break;
  case OpContinue:
    Group(Control->blocks()[1]->params());
    break;
  case OpFallthrough:
    Group(Control->blocks()[SwitchInst::indexOf(Edge.block()) + 1]->params());
    break;
  case OpBreakIf:
    Group(Control->blocks()[0]->params());
    Group(Control->results());
    break;
  default:
    Group(Control->results());
  }
}

void dropOperandsOf(Instruction &Edge,
                    llvm::function_ref<bool(const Phi *)> IsErased) {
  unsigned Dropped = 0;
  forEachGroup(Edge, [&](llvm::ArrayRef<Phi *> Phis, unsigned Position) {
    for (const Phi *P : Phis) {
      if (IsErased(P))
        ++Dropped;
      else if (Dropped)
        Edge.setOperand(Position - Dropped, Edge.operand(Position));
      ++Position;
    }
  });
  while (Dropped--)
    Edge.removeOperand(Edge.numOperands() - 1);
}

} // namespace

EdgeList Phi::edges() const {
  return Parent ? Parent->edges() : Owner->resultEdges();
}

unsigned Phi::operandIndex(const Instruction &Edge) const {
  assert((&Edge == Owner || cast<ExitInst>(Edge).target() == Owner) &&
         "the edge leads elsewhere");
  if (Edge.op() == OpSwitch)
    return 1 + SwitchIndex;
  if (Edge.op() != OpBreakIf)
    return Index;
  return 1 + Index + (isResult() ? Owner->blocks()[0]->params().size() : 0);
}

Use &Phi::incoming(const Instruction *Edge) const {
  return Edge->operandUses()[operandIndex(*Edge)];
}

Phi *Phi::passUndef(Module &M) {
  Value *Undef = nullptr;
  for (Instruction *Edge : edges()) {
    Undef = Undef ? Undef : M.undef(type());
    Edge->insertOperand(M, operandIndex(*Edge), Undef);
  }
  return this;
}

Phi *phiSetBy(const Use &U) {
  if (!isOwnOp(U.user()->op()))
    return nullptr;
  Phi *Found = nullptr;
  unsigned Index = U.index();
  forEachGroup(*U.user(), [&](llvm::ArrayRef<Phi *> Phis, unsigned Position) {
    if (Index >= Position && Index < Position + Phis.size())
      Found = Phis[Index - Position];
  });
  return Found;
}

Phi *Block::addParam(Module &M, const Type *Ty) {
  assert(Owner && !isa<IfInst>(Owner) && "this block has no parameters");
  Phi *Param = M.makeValue<Phi>(Ty, Owner, this, Params.size());
  Params.push_back(Param);
  if (auto *Switch = dyn_cast<SwitchInst>(Owner)) {
    Param->SwitchIndex = Switch->CaseParams.size();
    Switch->CaseParams.push_back(Param);
  }
  return Param->passUndef(M);
}

EdgeList Block::edges() const {
  if (!Owner)
    return {};
  EdgeList Edges = {Owner};
  if (const auto *Loop = dyn_cast<LoopInst>(Owner)) {
    if (this == Loop->continuing())
      return exitsWith(*Loop, OpContinue, OpContinue);
    Instruction *Back = Loop->continuing()->terminator();
    if (Back && isa<ExitInst>(Back))
      Edges.push_back(Back);
  } else if (CaseIndex != 0) {
    Instruction *Last = Owner->blocks()[CaseIndex - 1]->back();
    if (Last && Last->op() == OpFallthrough)
      Edges.push_back(Last);
  }
  return Edges;
}

ControlInst *ExitInst::target() const {
  return static_cast<ControlInst *>(Target.get());
}

void ExitInst::setTarget(ControlInst *Control) { Target.set(Control); }

Phi *ControlInst::addResult(Module &M, const Type *Ty) {
  Results.push_back(M.makeValue<Phi>(Ty, this, nullptr, Results.size()));
  return Results.back()->passUndef(M);
}

void ControlInst::erasePhis(llvm::function_ref<bool(Phi *)> ShouldErase) {
  constexpr unsigned Erased = ~0U;
  llvm::SmallVector<llvm::SmallVectorImpl<Phi *> *, 4> Lists = {&Results};
  for (Block *B : Blocks)
    Lists.push_back(&B->Params);

  // The predicate sees every phi before any changes.
  llvm::SmallVector<Phi *, 8> Picked;
  for (auto *List : Lists)
    llvm::copy_if(*List, std::back_inserter(Picked), ShouldErase);
  if (Picked.empty())
    return;
  for (Phi *P : Picked)
    P->Index = Erased;

  auto IsErased = [](const Phi *P) { return P->Index == Erased; };
  dropOperandsOf(*this, IsErased);
  for (ExitInst *Exit : exits())
    dropOperandsOf(*Exit, IsErased);
  for (auto *List : Lists) {
    llvm::erase_if(*List, IsErased);
    for (auto [Position, P] : llvm::enumerate(*List))
      P->Index = Position;
  }
  if (auto *Switch = dyn_cast<SwitchInst>(this)) {
    llvm::erase_if(Switch->CaseParams, IsErased);
    for (auto [Position, P] : llvm::enumerate(Switch->CaseParams))
      P->SwitchIndex = Position;
  }
}

llvm::SmallVector<ExitInst *, 4> ControlInst::exits() const {
  llvm::SmallVector<ExitInst *, 4> Exits;
  for (Use &U : uses())
    Exits.push_back(cast<ExitInst>(U.user()));
  std::reverse(Exits.begin(), Exits.end());
  return Exits;
}

EdgeList ControlInst::resultEdges() const {
  return op() == OpLoop ? exitsWith(*this, OpBreak, OpBreakIf)
                        : exitsWith(*this, OpExitIf, OpExitSwitch);
}

Block *SwitchInst::addCase(Module &M, llvm::ArrayRef<uint64_t> Values,
                           bool IsDefault) {
  Labels.push_back({llvm::SmallVector<uint64_t, 2>(Values), IsDefault});
  Blocks.push_back(M.make<Block>(this, nullptr));
  Blocks.back()->CaseIndex = Blocks.size() - 1;
  return Blocks.back();
}

void SwitchInst::eraseCase(unsigned Index) {
  Block *Case = Blocks[Index];
  Case->eraseFrom(Case->front());
  if (!Case->params().empty())
    erasePhis([&](Phi *P) { return P->block() == Case; });
  Blocks.erase(Blocks.begin() + Index);
  Labels.erase(Labels.begin() + Index);
  for (Block *Later : llvm::drop_begin(Blocks, Index))
    --Later->CaseIndex;
}

Block *SwitchInst::caseFor(uint64_t Selector) const {
  for (auto [Case, Label] : llvm::zip(Blocks, Labels))
    if (llvm::is_contained(Label.Values, Selector))
      return Case;
  return defaultCase();
}

Block *SwitchInst::defaultCase() const {
  for (auto [Case, Label] : llvm::zip(Blocks, Labels))
    if (Label.IsDefault)
      return Case;
  return nullptr;
}

} // namespace hlslspv::ir
