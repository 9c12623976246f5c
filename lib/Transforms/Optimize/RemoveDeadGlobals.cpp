/// Removes the functions and globals that nothing needs.
#include "ModulePasses.h"

#include "hlslspv/IR/Module.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {

void removeDeadFunctions(Module &M) {
  llvm::SmallSetVector<Function *, 16> Needed;
  for (const EntryPoint *Entry : M.entryPoints())
    Needed.insert(Entry->Fn);
  for (Function *F : M.functions())
    if (!F->ExportName.empty())
      Needed.insert(F);
  if (Needed.size() == M.functions().size())
    return;
  llvm::DenseMap<Function *, llvm::SmallVector<Function *, 4>> Callees;
  for (Function *F : M.functions())
    for (const Use &Call : F->uses())
      Callees[Call.user()->function()].push_back(F);
  for (size_t Index = 0; Index < Needed.size(); ++Index)
    Needed.insert_range(Callees[Needed[Index]]);
  M.eraseFunctions([&](Function *F) { return !Needed.contains(F); });
}

void removeDeadGlobals(Module &M, PassContext &) {
  removeDeadFunctions(M);
  llvm::SmallPtrSet<const GlobalVariable *, 16> Listed;
  for (const EntryPoint *Entry : M.entryPoints())
    Listed.insert_range(Entry->Variables);
  M.eraseGlobals([&](GlobalVariable *Global) {
    return !Global->hasUses() && !Global->Preserved && !Listed.contains(Global);
  });
}

} // namespace hlslspv::transforms
