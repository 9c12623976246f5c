/// Finds values that all invocations agree on.
#include "Uniformity.h"

#include "Pointers.h"

#include "llvm/ADT/SetVector.h"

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

bool isSameForAll(Workspace &W, const Instruction &I) {
  if (I.op() == Op::OpLoad)
    return isReadOnly(W, I.operand(0));
  return I.effects().isPure() && I.op() != Op::OpVariable;
}

} // namespace

bool isUniform(Workspace &W, Value *V) {
  ValueSet Needed;
  Needed.insert(V);
  for (size_t Next = 0; Next < Needed.size(); ++Next) {
    if (Next == MaxInspected || isa<Parameter>(Needed[Next]))
      return false;
    if (const auto *Global = dyn_cast<GlobalVariable>(Needed[Next])) {
      if (Global->storageClass() == spv::StorageClass::Input)
        return false;
    } else if (const auto *P = dyn_cast<Phi>(Needed[Next])) {
      addConditions(*P->owner(), Needed);
      for (const Instruction *Edge : P->edges())
        Needed.insert(P->incoming(Edge).get());
    } else if (const auto *I = dyn_cast<Instruction>(Needed[Next])) {
      if (!isSameForAll(W, *I))
        return false;
      Needed.insert_range(I->operands());
    }
  }
  return true;
}

} // namespace hlslspv::transforms
