/// A private global lives for one run of an entry point, so where no other
/// function uses it, it is the same as a local, which can be promoted.
#include "ModulePasses.h"
#include "Utils/Pointers.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

Instruction *createLocal(Module &M, const GlobalVariable &Global, Function &F) {
  ModuleBuilder B(M, F.body()->front());
  B.setLocation(Global.Loc);
  Instruction *Local = B.variable(Global.valueType(), Global.Name);
  Local->Flags = Global.Flags;
  if (Global.Initializer) {
    B.setInsertAfter(Local);
    B.store(Local, Global.Initializer);
  }
  return Local;
}

void localize(Module &M, GlobalVariable &Global) {
  const Accesses All(&Global);
  llvm::SmallDenseMap<Function *, Instruction *> Locals;
  for (Use &U : llvm::make_early_inc_range(Global.uses())) {
    Function *F = U.user()->function();
    Instruction *&Local = Locals[F];
    if (!Local)
      Local = createLocal(M, Global, *F);
    U.set(Local);
  }
  for (Instruction *Chain : All.Chains)
    retypeChain(M, *Chain);
}

} // namespace

void localizeGlobals(Module &M, PassContext &Ctx) {
  Workspace W{M, Ctx};
  llvm::SmallPtrSet<const Function *, 4> Entries;
  for (const EntryPoint *Entry : M.entryPoints())
    if (!Entry->Fn->hasUses())
      Entries.insert(Entry->Fn);
  for (GlobalVariable *Global : M.globals())
    if (Global->storageClass() == spv::StorageClass::Private &&
        Global->Decorations.empty() && !tableContents(W, Global) &&
        llvm::all_of(Global->uses(), [&](const Use &U) {
          return Entries.contains(U.user()->function());
        }))
      localize(M, *Global);
}

} // namespace hlslspv::transforms
