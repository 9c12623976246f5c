/// Lowers wave and quad operations to subgroup instructions.
#include "BuiltinLowerings.h"
#include "LowerStageIntrinsics.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

constexpr unsigned QuadSize = 4;

ir::Value *emitInSubgroup(BuiltinUse &C, ir::Op Opcode, const ir::Type *Ty,
                          ArrayRef<ir::Value *> Operands) {
  SmallVector<ir::Value *, 4> All{
      C.M.uintConstant(static_cast<uint32_t>(spv::Scope::Subgroup))};
  All.append(Operands.begin(), Operands.end());
  return C.B.emit(Opcode, Ty, All);
}

ir::Value *emitArithmetic(BuiltinUse &C, spv::GroupOperation Operation) {
  SmallVector<ir::Value *, 4> Operands{C.M.literal(Operation)};
  Operands.append(C.Args);
  return emitInSubgroup(C, C.opcode(), C.Result, Operands);
}

ir::Value *swapInQuad(BuiltinUse &C, unsigned Direction) {
  return emitInSubgroup(C, ir::Op::OpGroupNonUniformQuadSwap, C.Result,
                        {C.Args[0], C.M.uintConstant(Direction)});
}

ir::Value *matchValue(BuiltinUse &C, ir::Value *V) {
  if (V->type()->isScalar() || V->type()->isVector())
    return C.B.emit(ir::Op::OpGroupNonUniformPartitionNV, C.Result, V);
  ir::Value *Lanes = matchValue(C, C.B.extract(V, 0));
  for (unsigned Row = 1; Row != V->type()->count(); ++Row)
    Lanes = C.apply(BO_And, Lanes, matchValue(C, C.B.extract(V, Row)));
  return Lanes;
}

} // namespace

ir::Value *lowerWave(BuiltinUse &C) {
  return emitInSubgroup(C, C.opcode(), C.Result, C.Args);
}

ir::Value *lowerWaveValue(BuiltinUse &C) {
  return loadBuiltIn(C.Ctx, static_cast<spv::BuiltIn>(C.Variant), C.Result);
}

ir::Value *lowerWaveAllEqual(BuiltinUse &C) {
  return C.build(C.Result, [&](unsigned Index) {
    return emitInSubgroup(C, ir::Op::OpGroupNonUniformAllEqual, C.M.boolType(),
                          C.component(C.Args[0], Index));
  });
}

ir::Value *lowerWaveCountBits(BuiltinUse &C) {
  ir::Value *Ballot = emitInSubgroup(C, ir::Op::OpGroupNonUniformBallot,
                                     C.M.vectorType(C.Result, 4), C.Args);
  return emitInSubgroup(C, ir::Op::OpGroupNonUniformBallotBitCount, C.Result,
                        {C.M.literal(C.Variant), Ballot});
}

ir::Value *lowerWaveReduce(BuiltinUse &C) {
  return emitArithmetic(C, spv::GroupOperation::Reduce);
}

ir::Value *lowerWavePrefix(BuiltinUse &C) {
  return emitArithmetic(C, spv::GroupOperation::ExclusiveScan);
}

ir::Value *lowerWaveMultiPrefix(BuiltinUse &C) {
  return emitArithmetic(C, spv::GroupOperation::PartitionedExclusiveScanNV);
}

ir::Value *lowerWaveMatch(BuiltinUse &C) { return matchValue(C, C.Args[0]); }

ir::Value *lowerQuadSwap(BuiltinUse &C) { return swapInQuad(C, C.Variant); }

/// SPIR-V's lane must be the same in the whole quad; HLSL's need not be.
ir::Value *lowerQuadReadLaneAt(BuiltinUse &C) {
  ir::Value *Lane = C.Args[1];
  auto Read = [&](ir::Value *From) {
    return emitInSubgroup(C, ir::Op::OpGroupNonUniformQuadBroadcast, C.Result,
                          {C.Args[0], From});
  };
  if (ir::constantBits(Lane))
    return Read(Lane);
  ir::Value *Chosen = Read(C.M.uintConstant(0));
  for (unsigned Other = 1; Other != QuadSize; ++Other) {
    ir::Value *IsOther = C.applyConstant(BO_EQ, Lane, Other);
    Chosen = C.B.select(IsOther, Read(C.M.uintConstant(Other)), Chosen);
  }
  return Chosen;
}

ir::Value *lowerQuadVote(BuiltinUse &C) {
  if (C.Ctx.Mod.Opts.Target.allowsExtension("SPV_KHR_quad_control"))
    return C.B.emit(C.opcode(), C.Result, C.Args);
  bool IsAll = C.opcode() == ir::Op::OpGroupNonUniformQuadAllKHR;
  ir::Value *Vote = C.Args[0];
  for (unsigned Direction = 0; Direction != QuadSize - 1; ++Direction)
    Vote = C.apply(IsAll ? BO_LAnd : BO_LOr, Vote, swapInQuad(C, Direction));
  return Vote;
}

} // namespace hlslspv::lower
