/// Gives each entry point what its operations need in its stage.

#include "HitAttributes.h"
#include "Utils/CallTree.h"
#include "Utils/ExecutionModes.h"
#include "Utils/Operations.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Transforms/StageIO.h"

namespace hlslspv {

using namespace ir;
using spv::BuiltIn;

namespace {

bool usesQuads(Op Opcode) {
  return Opcode == Op::OpGroupNonUniformQuadBroadcast ||
         Opcode == Op::OpGroupNonUniformQuadSwap ||
         Opcode == Op::OpGroupNonUniformQuadAllKHR ||
         Opcode == Op::OpGroupNonUniformQuadAnyKHR;
}

/// A quad is four threads in a row if the group is a row, as in D3D. Returns
/// whether the group divides into quads.
bool addDerivativeGroup(EntryPoint &Entry) {
  using enum spv::ExecutionMode;
  if (hasMode(Entry, DerivativeGroupQuadsKHR, DerivativeGroupLinearKHR))
    return true;
  std::array<uint32_t, 3> Size{};
  for (const ExecutionMode &M : Entry.Modes) {
    if (M.Mode != LocalSize && M.Mode != LocalSizeId)
      continue;
    for (auto [Count, Operand] : llvm::zip(Size, M.Operands)) {
      // What a specialization constant becomes is the application's concern.
      const auto *Word = dyn_cast<Literal>(Operand);
      Count = Word ? Word->word() : constantBits(Operand).value_or(0);
    }
  }
  bool IsRow = Size[0] % 4 == 0 && Size[1] == 1 && Size[2] == 1;
  if (!IsRow && (Size[0] % 2 != 0 || Size[1] % 2 != 0))
    return false;
  Entry.Modes.push_back(
      {IsRow ? DerivativeGroupLinearKHR : DerivativeGroupQuadsKHR});
  return true;
}

/// HitTNV is an alias of RayTmax that only the stages with a hit may use.
void avoidHitT(Module &M, Instruction &I) {
  auto *Variable =
      I.op() == Op::OpLoad ? dyn_cast<GlobalVariable>(I.operand(0)) : nullptr;
  if (!Variable || Variable->builtIn() != BuiltIn::HitTNV)
    return;
  M.removeDecoration(Variable, spv::Decoration::BuiltIn);
  M.decorate(Variable, spv::Decoration::BuiltIn,
             static_cast<uint32_t>(BuiltIn::RayTmaxKHR));
}

void adapt(Module &M, PassContext &Ctx, EntryPoint &Entry) {
  using enum spv::ExecutionModel;
  if (Entry.Model == IntersectionKHR)
    stage::mergeHitAttributes(M, Ctx.Diags, Entry);
  const bool HasQuadGroups =
      llvm::is_contained({GLCompute, MeshEXT, TaskEXT}, Entry.Model);
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    if (I.op() == Op::OpBeginInvocationInterlockEXT) {
      // One that runs at another rate has its mode from its inputs.
      addInterlock(Entry, spv::ExecutionMode::PixelInterlockOrderedEXT);
    } else if (Entry.Model != Fragment &&
               transforms::takesDerivatives(I.op())) {
      if (!addDerivativeGroup(Entry) && !Ctx.Diags.hasErrors())
        Ctx.Diags.report(I.Where.Loc, diag::err_derivative_group);
    } else if (HasQuadGroups && usesQuads(I.op())) {
      // In a group of another shape, a quad is any four lanes in a row.
      addDerivativeGroup(Entry);
    } else if (Entry.Model == IntersectionKHR || Entry.Model == MissKHR) {
      avoidHitT(M, I);
    }
  });
}

} // namespace

void adaptToStages(Module &M, PassContext &Ctx) {
  for (EntryPoint *Entry : M.entryPoints())
    adapt(M, Ctx, *Entry);
}

} // namespace hlslspv
