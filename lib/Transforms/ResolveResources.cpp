/// Deals with the resources that simplifying could not trace to one global.
#include "ModulePasses.h"
#include "Pointers.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

void reportUnresolved(const Function &F, DiagnosticSink &Diags) {
  walk(*F.body(), [&](const Instruction &I) {
    if (Diags.hasErrors())
      return;
    if (I.op() == Op::OpLoad && I.type()->isHandle()) {
      const Value *Root = rootOf(I.operand(0));
      if (cast<PointerType>(Root->type())->storageClass() !=
              spv::StorageClass::UniformConstant &&
          !isa<Parameter>(Root))
        Diags.report(I.Where.Loc, diag::err_resource_in_memory, Root->Name);
    }
    if (llvm::any_of(I.operands(), [](const Value *Operand) {
          return isa<Constant>(Operand) && Operand->type()->isHandle();
        }))
      Diags.report(I.Where.Loc, diag::err_resource_unassigned);
  });
}

} // namespace

void resolveResources(Module &M, PassContext &Ctx) {
  Workspace W{M, Ctx};
  for (Function *F : M.functions()) {
    if (expandResourceIndices(W, *F))
      simplify(W, *F);
    if (expandResourceChoices(W, *F) && !Ctx.Diags.hasErrors())
      simplify(W, *F);
    reportUnresolved(*F, Ctx.Diags);
  }
}

} // namespace hlslspv::transforms
