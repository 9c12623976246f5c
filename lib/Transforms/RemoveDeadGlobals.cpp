/// Removes the functions and globals that nothing needs.
#include "ModulePasses.h"

#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Module.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;
using spv::StorageClass;

namespace hlslspv::transforms {
namespace {

bool isPreservedByFlag(const GlobalVariable &Global, const Options &Opts) {
  return Opts.StageIO.Preserve &&
         (Global.storageClass() == StorageClass::Input ||
          Global.storageClass() == StorageClass::Output);
}

} // namespace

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

void removeDeadGlobals(Module &M, PassContext &Ctx) {
  removeDeadFunctions(M);
  llvm::SmallPtrSet<const GlobalVariable *, 16> Listed;
  for (const EntryPoint *Entry : M.entryPoints())
    Listed.insert_range(Entry->Variables);
  M.eraseGlobals([&](GlobalVariable *Global) {
    if (Global->hasUses() || Listed.contains(Global))
      return false;
    Global->Preserved |= isPreservedByFlag(*Global, Ctx.Opts);
    return !Global->Preserved;
  });
}

} // namespace hlslspv::transforms
