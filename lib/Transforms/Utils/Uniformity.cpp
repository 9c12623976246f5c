/// Finds out how values and loops depend on other invocations.
#include "Uniformity.h"

#include "Pointers.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

constexpr size_t MaxInspected = 256;

using ValueSet = llvm::SmallSetVector<Value *, 32>;

/// Adds what decides which way invocations take through \p Control.
void addConditions(const ControlInst &Control, ValueSet &Needed) {
  for (const ExitInst *Exit : Control.exits()) {
    if (Exit->op() == OpBreakIf)
      Needed.insert(Exit->operand(0));
    for (const Block *B = Exit->block(); B != Control.block(); B = B->parent())
      if (!isa<LoopInst>(B->owner()))
        Needed.insert(B->owner()->operand(0));
  }
}

/// Whether \p Test holds for one of \p Needed, or for a value that decides one
/// of them. Past `MaxInspected` values, assumes that it does.
bool dependsOnAny(ValueSet &Needed, llvm::function_ref<bool(Value *)> Test) {
  for (size_t Next = 0; Next < Needed.size(); ++Next) {
    if (Next == MaxInspected || Test(Needed[Next]))
      return true;
    if (const auto *P = dyn_cast<Phi>(Needed[Next])) {
      addConditions(*P->owner(), Needed);
      for (const Instruction *Edge : P->edges())
        Needed.insert(P->incoming(Edge).get());
    } else if (const auto *I = dyn_cast<Instruction>(Needed[Next])) {
      Needed.insert_range(I->operands());
    }
  }
  return false;
}

bool mayDiffer(Workspace &W, Value *V) {
  if (const auto *Global = dyn_cast<GlobalVariable>(V))
    return Global->storageClass() == spv::StorageClass::Input;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return isa<Parameter>(V);
  if (I->op() == Op::OpLoad)
    return !isReadOnly(W, I->operand(0));
  return !I->effects().isPure() || I->op() == Op::OpVariable;
}

bool readsSharedMemory(Workspace &W, const Instruction &I) {
  if (I.op() == OpRawLoad) {
    const auto *Buffer = dyn_cast<BufferType>(I.operand(0)->type());
    return !Buffer || Buffer->isWritable();
  }
  if (I.op() != Op::OpLoad)
    return I.op() == Op::OpImageRead;
  Value *Root = rootOf(I.operand(0));
  return !isOwnMemory(Root) && !isReadOnly(W, Root);
}

} // namespace

bool isUniform(Workspace &W, Value *V) {
  ValueSet Needed;
  Needed.insert(V);
  return !dependsOnAny(Needed,
                       [&](Value *Input) { return mayDiffer(W, Input); });
}

bool mayWaitForOthers(Workspace &W, const LoopInst &Loop) {
  llvm::SmallPtrSet<const Value *, 4> Reads;
  for (Block *Part : Loop.blocks())
    walk(*Part, [&](const Instruction &I) {
      if (readsSharedMemory(W, I))
        Reads.insert(&I);
    });
  if (Reads.empty())
    return false;
  ValueSet Needed;
  addConditions(Loop, Needed);
  return dependsOnAny(Needed, [&](Value *V) { return Reads.contains(V); });
}

} // namespace hlslspv::transforms
