/// Deals with the resources that simplifying could not trace to one global.
#include "ModulePasses.h"
#include "Utils/Pointers.h"

#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Basic/Diagnostics/Transforms.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Erases what uses a resource that does not exist, and what is derived from
/// it. A use is an error only in \p AlwaysRun, since a condition may guard any
/// other.
void dropUse(Module &M, Instruction &User, const Block *AlwaysRun,
             DiagnosticSink &Diags) {
  if (User.type()->isHandle() || User.type()->isPointer()) {
    while (User.hasUses() && !User.uses().begin()->user()->isTerminator())
      dropUse(M, *User.uses().begin()->user(), AlwaysRun, Diags);
  } else {
    const bool Matters = User.hasUses() || User.op() == Op::OpImageWrite ||
                         User.op() == Op::OpStore;
    Diags.report(User.Where.Loc, Matters && User.block() == AlwaysRun
                                     ? diag::err_resource_unassigned
                                     : diag::warn_resource_unassigned);
  }
  if (User.hasUses())
    User.replaceAllUsesWith(M.undef(User.type()));
  User.erase();
}

bool dropUnassigned(Module &M, const Function &F, PassContext &Ctx) {
  llvm::SmallVector<Instruction *, 4> Users;
  // Without optimization, a use may be dead code that is still there.
  const Block *AlwaysRun = Ctx.Opts.Optimization.Level > 0 ? F.body() : nullptr;
  walk(*F.body(), [&](Instruction &I) {
    if (I.block() != F.body() &&
        (I.op() == Op::OpReturn || I.op() == Op::OpReturnValue))
      AlwaysRun = nullptr;
    if (!I.isTerminator() && !isa<ControlInst>(I) &&
        llvm::any_of(I.operands(), [](const Value *Operand) {
          return isa<Constant>(Operand) && Operand->type()->isHandle();
        }))
      Users.push_back(&I);
  });
  for (Instruction *User : Users)
    if (User->block())
      dropUse(M, *User, AlwaysRun, Ctx.Diags);
  return !Users.empty();
}

void reportLeftInMemory(const Function &F, DiagnosticSink &Diags) {
  walk(*F.body(), [&](const Instruction &I) {
    if (I.op() != Op::OpLoad || Diags.hasErrors())
      return;
    if (I.type()->containsRayQuery())
      Diags.report(I.Where.Loc, diag::err_ray_query_copied);
    if (!I.type()->isHandle())
      return;
    const Value *Root = rootOf(I.operand(0));
    const spv::StorageClass Class =
        cast<PointerType>(Root->type())->storageClass();
    if (Class != spv::StorageClass::UniformConstant && !isa<Parameter>(Root))
      Diags.report(I.Where.Loc, diag::err_resource_in_memory, Root->Name);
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
    if (dropUnassigned(M, *F, Ctx))
      simplify(W, *F);
    reportLeftInMemory(*F, Ctx.Diags);
  }
}

} // namespace hlslspv::transforms
