/// Finds the results that differ from those of `dxc -spirv` and that only the
/// flow of data shows.
#include "WarnOfDifferences.h"

#include "ModulePasses.h"
#include "Utils/CallTree.h"
#include "Utils/Pointers.h"

#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// The global of storage class \p Class that \p V points into, or null.
GlobalVariable *globalIn(spv::StorageClass Class, Value *V) {
  auto *Global = dyn_cast<GlobalVariable>(rootOf(V));
  return Global && Global->storageClass() == Class ? Global : nullptr;
}

using StaticSet = llvm::SmallPtrSet<const Value *, 4>;

/// Goes through the code in the order of its text, and takes a static that was
/// assigned on some path for assigned.
void warnOfFirstReads(Function &F, StaticSet &Inherited,
                      llvm::DenseSet<const Function *> &Visited,
                      DiagnosticSink &Diags) {
  if (!Visited.insert(&F).second)
    return;
  walk(*F.body(), [&](const Instruction &I) {
    if (I.op() == Op::OpFunctionCall)
      warnOfFirstReads(*cast<Function>(I.operand(0)), Inherited, Visited,
                       Diags);
    if (I.op() != Op::OpLoad && I.op() != Op::OpStore)
      return;
    const Value *Root = rootOf(I.operand(0));
    if (Inherited.erase(Root) && I.op() == Op::OpLoad)
      Diags.report(I.Where.Loc, diag::warn_dxc_patch_static, Root->Name);
  });
}

bool endsAnyHit(const Instruction &I) {
  return I.op() == Op::OpIgnoreIntersectionKHR ||
         I.op() == Op::OpTerminateRayKHR ||
         I.op() == Op::OpIgnoreIntersectionNV || I.op() == Op::OpTerminateRayNV;
}

/// Returns whether the payload may have been written on leaving \p B.
bool warnOfKeptPayload(const Block &B, bool IsWritten,
                       llvm::function_ref<void(const Instruction &)> Warn) {
  for (const Instruction &I : B) {
    if (const auto *Control = dyn_cast<ControlInst>(&I)) {
      const bool Before = IsWritten;
      for (const Block *Inner : Control->blocks())
        IsWritten |= warnOfKeptPayload(*Inner, Before, Warn);
    } else if (I.op() == Op::OpStore) {
      IsWritten |= globalIn(spv::StorageClass::IncomingRayPayloadKHR,
                            I.operand(0)) != nullptr;
    } else if (endsAnyHit(I)) {
      // The shader's own function is inlined into its wrapper.
      const DebugLoc *Call = I.Where.InlinedAt;
      if (IsWritten && Call && Call->InlinedAt)
        Warn(I);
      return false;
    }
  }
  return IsWritten;
}

} // namespace

void warnOfSharedStatics(Function &ControlPoint, Function &PatchConstant,
                         DiagnosticSink &Diags) {
  StaticSet Written;
  walkCallTree(ControlPoint, [&](const Instruction &I) {
    if (I.op() != Op::OpStore && I.op() != Op::OpFunctionCall)
      return;
    // A name with a dot is that of a static local's guard.
    for (Value *Operand : I.operands())
      if (const GlobalVariable *Static =
              globalIn(spv::StorageClass::Private, Operand);
          Static && !Static->Name.contains('.'))
        Written.insert(Static);
  });
  llvm::DenseSet<const Function *> Visited;
  warnOfFirstReads(PatchConstant, Written, Visited, Diags);
}

void warnOfDifferences(Module &M, PassContext &Ctx) {
  // Inlining and unrolling make several instructions of one place.
  llvm::SmallDenseSet<uint32_t> Reported;
  auto Warn = [&](const Instruction &I, const Diag &D) {
    if (Reported.insert(I.Where.Loc.Raw).second)
      Ctx.Diags.report(I.Where.Loc, D);
  };
  for (const EntryPoint *Entry : M.entryPoints())
    if (Entry->Model == spv::ExecutionModel::AnyHitKHR)
      warnOfKeptPayload(
          *Entry->Fn->body(), /*IsWritten=*/false,
          [&](const Instruction &I) { Warn(I, diag::warn_dxc_payload_kept); });
  walk(M, [&](const Instruction &I) {
    if (I.op() == Op::OpFUnordNotEqual && I.operand(0) == I.operand(1))
      Warn(I, diag::warn_dxc_self_comparison);
  });
}

} // namespace hlslspv::transforms
