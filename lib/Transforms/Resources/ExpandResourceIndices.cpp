/// A local array of resources cannot stay in memory, so each access at a
/// run-time index becomes an access at each constant index, under a branch.
#include "Utils/Pointers.h"

#include "hlslspv/IR/Cloner.h"
#include "llvm/ADT/Sequence.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Returns false if constants select every array of resources on the way.
bool expandAccess(Module &M, Instruction &Access,
                  llvm::SmallVectorImpl<Instruction *> &Worklist) {
  Value *Root = rootOf(Access.operand(0));
  auto Indices = indicesOf(Access.operand(0));
  const Type *Array = Root->type()->element();
  auto *Index = Indices.begin();
  for (; Index != Indices.end() && Array->containsHandle(); ++Index) {
    const std::optional<uint32_t> Known = constantIndex(*Index, Array);
    if (!Known)
      break;
    Array = Array->element(*Known);
  }
  if (Index == Indices.end() || !Array->containsHandle())
    return false;

  assert(Array->isAnyArray() && "only an array takes a run-time index");
  ModuleBuilder B(M, &Access);
  Value *Chosen = *Index;
  const auto AccessAt = [&](uint32_t Element) {
    *Index = M.uintConstant(Element);
    Instruction *Copy = Cloner::copy(M, Access);
    Copy->setOperand(0, B.accessChain(Root, Indices));
    B.insert(Copy);
    return Worklist.emplace_back(Copy);
  };
  if (Access.op() == Op::OpStore) {
    // After a switch, each element would need a value from every case.
    for (const uint32_t Element : llvm::seq(Array->count()))
      B.ifThen(B.compare(Op::OpIEqual, Chosen,
                         M.intConstant(Chosen->type(), Element)),
               [&] { AccessAt(Element); });
  } else {
    SwitchInst *Switch = B.createSwitch(Chosen);
    Access.replaceAllUsesWith(Switch->addResult(M, Access.type()));
    for (const uint32_t Element : llvm::seq(Array->count())) {
      B.setInsertPoint(Element + 1 == Array->count()
                           ? Switch->addCase(M, {}, /*IsDefault=*/true)
                           : Switch->addCase(M, uint64_t(Element)));
      B.exitSwitch({AccessAt(Element)});
    }
  }
  Access.erase();
  return true;
}

} // namespace

bool expandResourceIndices(Workspace &W, Function &F) {
  llvm::SmallVector<Instruction *, 16> Worklist;
  for (Instruction *Variable : variablesOf(F)) {
    if (!Variable->type()->element()->containsHandle())
      continue;
    const Accesses All(Variable);
    Worklist.append(All.Loads);
    Worklist.append(All.Stores);
  }
  bool Changed = false;
  while (!Worklist.empty())
    Changed |= expandAccess(W.M, *Worklist.pop_back_val(), Worklist);
  return Changed;
}

} // namespace hlslspv::transforms
