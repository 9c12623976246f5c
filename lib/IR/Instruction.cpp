/// Editing and walking instructions and blocks.

#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {

llvm::SmallVector<Value *, 8> Instruction::operandList(unsigned First) const {
  return llvm::SmallVector<Value *, 8>(llvm::drop_begin(operands(), First));
}

void Instruction::reserveOperands(Module &M, unsigned Count) {
  if (Count <= Capacity)
    return;
  Capacity = std::max(Count, 2 * Capacity);
  Use *Grown = M.Arena.Allocate<Use>(Capacity);
  for (unsigned I = 0; I < Capacity; ++I)
    (new (Grown + I) Use)->User = this;
  for (unsigned I = 0; I < NumOperands; ++I) {
    Grown[I].set(operand(I));
    Operands[I].set(nullptr);
  }
  Operands = Grown;
}

void Instruction::setOperands(Module &M, llvm::ArrayRef<Value *> Values) {
  while (NumOperands > Values.size())
    Operands[--NumOperands].set(nullptr);
  reserveOperands(M, Values.size());
  NumOperands = Values.size();
  for (unsigned I = 0; I < NumOperands; ++I)
    Operands[I].set(Values[I]);
}

void Instruction::insertOperand(Module &M, unsigned Index, Value *V) {
  assert(Index <= NumOperands && "the operands would have a gap");
  reserveOperands(M, NumOperands + 1);
  for (unsigned I = NumOperands++; I > Index; --I)
    Operands[I].set(operand(I - 1));
  Operands[Index].set(V);
}

void Instruction::removeOperand(unsigned Index) {
  assert(Index < NumOperands && "no such operand");
  for (unsigned I = Index + 1; I < NumOperands; ++I)
    Operands[I - 1].set(operand(I));
  Operands[--NumOperands].set(nullptr);
}

Function *Instruction::function() const {
  return Parent ? Parent->function() : nullptr;
}

Instruction *Instruction::next() const {
  assert(Parent && "the instruction is in no block");
  auto Next = std::next(const_cast<Instruction *>(this)->getIterator());
  return Next == Parent->end() ? nullptr : &*Next;
}

Instruction *Instruction::previous() const {
  assert(Parent && "the instruction is in no block");
  auto Self = const_cast<Instruction *>(this)->getIterator();
  return Self == Parent->begin() ? nullptr : &*std::prev(Self);
}

void Instruction::moveBefore(Instruction *Position) {
  assert(Position->Parent && "the position is in no block");
  Position->Parent->insert(Position, this);
}

void Instruction::detach() {
  if (Parent)
    Parent->Instructions.remove(*this);
  Parent = nullptr;
}

void Instruction::erase() {
  detach();
  while (NumOperands)
    Operands[--NumOperands].set(nullptr);
  if (auto *Exit = dyn_cast<ExitInst>(this))
    Exit->setTarget(nullptr);
  else if (auto *Control = dyn_cast<ControlInst>(this))
    for (Block *B : Control->blocks())
      B->eraseFrom(B->front());
}

Block *Block::parent() const { return Owner ? Owner->block() : nullptr; }

Function *Block::function() const {
  const Block *B = this;
  while (B && !B->TopOf)
    B = B->parent();
  return B ? B->TopOf : nullptr;
}

bool Block::encloses(const Block *Other) const {
  while (Other && Other != this)
    Other = Other->parent();
  return Other != nullptr;
}

Instruction *Block::terminator() const {
  Instruction *Last = back();
  return Last && Last->isTerminator() ? Last : nullptr;
}

void Block::insert(Instruction *Before, Instruction *I) {
  assert((!Before || Before->Parent == this) && "the position is elsewhere");
  if (Before == I)
    return;
  I->detach();
  Instructions.insert(Before ? Before->getIterator() : end(), *I);
  I->Parent = this;
}

void Block::splice(Instruction *Before, Instruction *First, Instruction *End) {
  while (First != End)
    insert(Before, std::exchange(First, First->next()));
}

void Block::eraseFrom(Instruction *First) {
  assert((!First || First->Parent == this) && "the instruction is elsewhere");
  while (First)
    std::exchange(First, First->next())->erase();
}

Parameter *Function::addParam(Module &M, const Type *Ty, llvm::StringRef Name) {
  auto *Param = M.makeValue<Parameter>(Ty, this, Params.size());
  Param->Name = M.save(Name);
  Params.push_back(Param);
  return Param;
}

/// A block's instructions mostly lie in the arena in their order, but with
/// erased ones between them, so a walk of a large function waits for memory.
static void prefetchBeyond(const Instruction &I) {
  constexpr unsigned Distance = 4096, Window = 512, CacheLine = 64;
  const uintptr_t Start = reinterpret_cast<uintptr_t>(&I) + Distance;
  for (unsigned Offset = 0; Offset < Window; Offset += CacheLine)
    __builtin_prefetch(reinterpret_cast<const void *>(Start + Offset));
}

void walk(Block &B, llvm::function_ref<void(Instruction &)> Visit) {
  for (Instruction &I : llvm::make_early_inc_range(B)) {
    prefetchBeyond(I);
    Visit(I);
    if (auto *Control = dyn_cast<ControlInst>(&I))
      for (Block *Nested : Control->blocks())
        walk(*Nested, Visit);
  }
}

void walkPostOrder(Block &B, llvm::function_ref<void(Instruction &)> Visit) {
  for (Instruction &I : llvm::make_early_inc_range(B)) {
    prefetchBeyond(I);
    if (auto *Control = dyn_cast<ControlInst>(&I))
      for (Block *Nested : Control->blocks())
        walkPostOrder(*Nested, Visit);
    Visit(I);
  }
}

void walk(Module &M, llvm::function_ref<void(Instruction &)> Visit) {
  // By index, since a visitor may add functions.
  for (size_t I = 0, Count = M.functions().size(); I < Count; ++I)
    walk(*M.functions()[I]->body(), Visit);
}

} // namespace hlslspv::ir
