/// Replaces the load of an aggregate by loads of the parts that are extracted.
/// They stay where the load was, so that they see the same memory.
#include "Debug/DebugValues.h"
#include "Utils/Pointers.h"

#include "hlslspv/Basic/Options.h"
#include "llvm/ADT/STLExtras.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// One load is shorter than many where nearly all of a flat struct is used.
bool isBestLoadedWhole(const Type *Ty, size_t PartsUsed) {
  const auto *Struct = dyn_cast<StructType>(Ty);
  return Struct && PartsUsed > 1 && PartsUsed * 4 >= Ty->count() * 3 &&
         llvm::none_of(Struct->members(), [](const StructMember &Member) {
           return isAggregate(Member.Ty) || Member.Ty->isHandle();
         });
}

bool narrow(Workspace &W, Instruction &Load) {
  if (!isAggregate(Load.type()) || Load.numOperands() != 1)
    return false;
  llvm::SmallVector<Instruction *, 8> Extracts, Records;
  for (const Use &U : Load.uses()) {
    const Op Kind = U.user()->op();
    if (Kind != Op::OpCompositeExtract && Kind != OpDebugValue)
      return false;
    (Kind == OpDebugValue ? Records : Extracts).push_back(U.user());
  }
  if (Extracts.empty() && !Records.empty())
    return false;
  llvm::SmallVector<uint32_t, 8> Used;
  for (const Instruction *Extract : Extracts)
    Used.push_back(Extract->literal(1));
  llvm::sort(Used);
  Used.erase(llvm::unique(Used), Used.end());
  if (!W.Ctx.Opts.Optimization.ReduceLoadSize &&
      isBestLoadedWhole(Load.type(), Used.size()))
    return false;

  ModuleBuilder B(W.M, &Load);
  llvm::SmallVector<Instruction *, 8> Parts;
  for (const uint32_t Index : Used)
    Parts.push_back(B.load(B.memberPointer(Load.operand(0), Index)));
  for (Instruction *Extract : Extracts) {
    Instruction *Part =
        Parts[llvm::lower_bound(Used, Extract->literal(1)) - Used.begin()];
    if (Extract->numOperands() == 2)
      Part->Flags = Extract->Flags;
    skipFirstIndex(*Extract, Part);
  }
  for (Instruction *Record : Records) {
    recordPart(W.M, *Record, W.M.undef(Load.type()), {});
    for (auto [Index, Part] : llvm::zip(Used, Parts))
      recordPart(W.M, *Record, Part, W.M.literal(Index));
    Record->erase();
  }
  Load.erase();
  for (Instruction *Part : Parts)
    narrow(W, *Part);
  return true;
}

} // namespace

bool narrowLoads(Workspace &W, Function &F) {
  llvm::SmallVector<Instruction *, 16> Loads;
  walk(*F.body(), [&](Instruction &I) {
    if (I.op() == Op::OpLoad && isAggregate(I.type()))
      Loads.push_back(&I);
  });
  bool Changed = false;
  for (Instruction *Load : Loads)
    Changed |= narrow(W, *Load);
  return Changed;
}

} // namespace hlslspv::transforms
