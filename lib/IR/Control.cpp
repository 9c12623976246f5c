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
    llvm::function_ref<void(const Block *, llvm::ArrayRef<Phi *>, unsigned)>
        Visit) {
  const auto *Exit = dyn_cast<ExitInst>(&Edge);
  const ControlInst *Control =
      Exit ? Exit->target() : dyn_cast<ControlInst>(&Edge);
  if (!Control)
    return;
  unsigned Position = Edge.op() == OpSwitch || Edge.op() == OpBreakIf;
  auto Group = [&](const Block *B) {
    llvm::ArrayRef<Phi *> Phis = B ? B->params() : Control->results();
    Visit(B, Phis, Position);
    Position += Phis.size();
  };
  switch (Edge.op()) {
  case OpIf:
    break;
  case OpSwitch:
    llvm::for_each(Control->blocks(), Group);
    break;
  case OpLoop:
  case OpNextIteration:
    Group(Control->blocks()[0]);
    break;
  case OpContinue:
    Group(Control->blocks()[1]);
    break;
  case OpFallthrough:
    Group(Control
              ->blocks()[cast<SwitchInst>(Control)->indexOf(Edge.block()) + 1]);
    break;
  case OpBreakIf:
    Group(Control->blocks()[0]);
    Group(nullptr);
    break;
  default:
    Group(nullptr);
  }
}

unsigned operandIndex(const Instruction &Edge, const Phi &P) {
  unsigned Index = 0;
  forEachGroup(Edge,
               [&](const Block *B, llvm::ArrayRef<Phi *>, unsigned Position) {
                 if (B == P.block())
                   Index = Position + P.index();
               });
  return Index;
}

Phi *passUndef(Module &M, Phi *Added) {
  Value *Undef = nullptr;
  for (Instruction *Edge : Added->edges()) {
    Undef = Undef ? Undef : M.undef(Added->type());
    Edge->insertOperand(M, operandIndex(*Edge, *Added), Undef);
  }
  return Added;
}

void dropOperandsOf(Instruction &Edge,
                    llvm::function_ref<bool(const Phi *)> IsErased) {
  unsigned Dropped = 0;
  forEachGroup(
      Edge, [&](const Block *, llvm::ArrayRef<Phi *> Phis, unsigned Position) {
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

Use &Phi::incoming(const Instruction *Edge) const {
  return Edge->operandUses()[operandIndex(*Edge, *this)];
}

void Phi::erase() {
  Owner->erasePhis([&](Phi *P) { return P == this; });
}

Phi *phiSetBy(const Use &U) {
  if (!isOwnOp(U.user()->op()))
    return nullptr;
  Phi *Found = nullptr;
  unsigned Index = U.index();
  forEachGroup(*U.user(), [&](const Block *, llvm::ArrayRef<Phi *> Phis,
                              unsigned Position) {
    if (Index >= Position && Index < Position + Phis.size())
      Found = Phis[Index - Position];
  });
  return Found;
}

Phi *Block::addParam(Module &M, const Type *Ty) {
  Params.push_back(M.makeValue<Phi>(Ty, Owner, this, Params.size()));
  return passUndef(M, Params.back());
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
  } else if (const auto *Switch = dyn_cast<SwitchInst>(Owner)) {
    unsigned Index = Switch->indexOf(this);
    Instruction *Last = Index ? Switch->blocks()[Index - 1]->back() : nullptr;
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
  return passUndef(M, Results.back());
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
  return Blocks.back();
}

void SwitchInst::eraseCase(unsigned Index) {
  Block *Case = Blocks[Index];
  Case->eraseFrom(Case->front());
  if (!Case->params().empty())
    erasePhis([&](Phi *P) { return P->block() == Case; });
  Blocks.erase(Blocks.begin() + Index);
  Labels.erase(Labels.begin() + Index);
}

unsigned SwitchInst::indexOf(const Block *Case) const {
  return llvm::find(Blocks, Case) - Blocks.begin();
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
