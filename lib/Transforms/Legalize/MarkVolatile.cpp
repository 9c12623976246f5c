/// SPIR-V lets only resources and built-ins be Volatile as a whole. For other
/// memory, each access says so.
#include "ModulePasses.h"
#include "Utils/Pointers.h"

#include "llvm/ADT/SetVector.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

void markAccess(Module &M, Instruction &Access, unsigned MaskPosition) {
  if (Access.numOperands() == MaskPosition)
    Access.addOperand(M, M.literal(spv::MemoryAccessMask::Volatile));
}

} // namespace

void markVolatile(Module &M, PassContext &) {
  llvm::SmallSetVector<Value *, 4> Roots;
  const auto Collect = [&](Value *V) {
    if (V->findDecoration(spv::Decoration::Volatile))
      Roots.insert(V);
  };
  for (GlobalVariable *Global : M.globals())
    if (Global->storageClass() == spv::StorageClass::Workgroup)
      Collect(Global);
  for (const Function *F : M.functions())
    llvm::for_each(F->params(), Collect);

  for (size_t Next = 0; Next < Roots.size(); ++Next) {
    M.removeDecoration(Roots[Next], spv::Decoration::Volatile);
    const Accesses All(Roots[Next]);
    for (Instruction *Load : All.Loads)
      markAccess(M, *Load, 1);
    for (Instruction *Store : All.Stores)
      markAccess(M, *Store, 2);
    Roots.insert_range(All.Parameters);
  }
}

} // namespace hlslspv::transforms
