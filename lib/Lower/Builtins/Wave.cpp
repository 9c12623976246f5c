/// Lowers wave and quad operations to subgroup instructions.
#include "BuiltinLowerings.h"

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

ir::Value *ballot(BuiltinUse &C, ir::Value *Condition) {
  return emitInSubgroup(C, ir::Op::OpGroupNonUniformBallot,
                        C.M.vectorType(C.M.uintType(), 4), Condition);
}

bool hasPartitions(const BuiltinUse &C) {
  return C.Ctx.Mod.Opts.Target.allowsExtension(
      "SPV_NV_shader_subgroup_partitioned");
}

/// Serves the lanes that share a key, one such set in each round of a loop.
/// All lanes that still wait run \p Compute, which is told whose turn it is.
ir::Value *
forEachPartition(BuiltinUse &C, ir::Value *Key,
                 llvm::function_ref<ir::Value *(ir::Value *)> Compute) {
  ir::LoopInst *Loop = C.B.createLoop();
  ir::Value *Result = Loop->addResult(C.M, C.Result);
  C.B.setInsertPoint(Loop->body());
  ir::Value *First = emitInSubgroup(C, ir::Op::OpGroupNonUniformBroadcastFirst,
                                    Key->type(), Key);
  ir::Value *IsServed =
      reduceBools(C, ir::Op::OpAll, C.apply(BO_EQ, Key, First));
  ir::Value *Computed = Compute(IsServed);
  C.B.ifThen(IsServed, [&] { C.B.breakLoop(Computed); });
  C.B.continueLoop();
  C.B.setInsertPoint(Loop->continuing());
  C.B.nextIteration();
  C.B.setInsertAfter(Loop);
  return Result;
}

/// The operand that leaves the result of a scan as it is.
int64_t neutralOperand(ir::Op Scan) {
  if (Scan == ir::Op::OpGroupNonUniformBitwiseAnd)
    return -1;
  return Scan == ir::Op::OpGroupNonUniformIMul ||
         Scan == ir::Op::OpGroupNonUniformFMul;
}

ir::Value *matchRow(BuiltinUse &C, ir::Value *V) {
  if (hasPartitions(C))
    return C.B.emit(ir::Op::OpGroupNonUniformPartitionNV, C.Result, V);
  // By bits, since a NaN would never equal itself.
  const ir::Type *Bits = C.M.uintType(V->type()->scalar()->width());
  return forEachPartition(
      C, C.B.bitcast(C.M.withScalar(V->type(), Bits), V),
      [&](ir::Value *IsServed) { return ballot(C, IsServed); });
}

ir::Value *matchValue(BuiltinUse &C, ir::Value *V) {
  if (V->type()->isScalar() || V->type()->isVector())
    return matchRow(C, V);
  ir::Value *Lanes = matchValue(C, C.B.extract(V, 0));
  for (unsigned Row = 1; Row != V->type()->count(); ++Row)
    Lanes = C.apply(BO_And, Lanes, matchValue(C, C.B.extract(V, Row)));
  return Lanes;
}

} // namespace

ir::Value *lowerWave(BuiltinUse &C) {
  return emitInSubgroup(C, C.opcode(), C.Result, C.Args);
}

ir::Value *lowerWaveAllEqual(BuiltinUse &C) {
  return C.build(C.Result, [&](unsigned Index) {
    return emitInSubgroup(C, ir::Op::OpGroupNonUniformAllEqual, C.M.boolType(),
                          C.component(C.Args[0], Index));
  });
}

ir::Value *lowerWaveCountBits(BuiltinUse &C) {
  ir::Value *Votes = ballot(C, C.Args[0]);
  if (ir::Value *Lanes = C.operand(OperandRole::Lanes))
    Votes = C.apply(BO_And, Votes, Lanes);
  return emitInSubgroup(C, ir::Op::OpGroupNonUniformBallotBitCount, C.Result,
                        {C.M.literal(C.Variant), Votes});
}

ir::Value *lowerWaveReduce(BuiltinUse &C) {
  return emitArithmetic(C, spv::GroupOperation::Reduce);
}

ir::Value *lowerWavePrefix(BuiltinUse &C) {
  return emitArithmetic(C, spv::GroupOperation::ExclusiveScan);
}

ir::Value *lowerWaveMultiPrefix(BuiltinUse &C) {
  if (hasPartitions(C))
    return emitArithmetic(C, spv::GroupOperation::PartitionedExclusiveScanNV);
  ir::Value *Mask =
      C.apply(BO_And, C.Args[1], ballot(C, C.M.boolConstant(true)));
  ir::Value *Neutral = C.M.intConstant(C.Result, neutralOperand(C.opcode()));
  return forEachPartition(C, Mask, [&](ir::Value *IsServed) {
    return emitInSubgroup(C, C.opcode(), C.Result,
                          {C.M.literal(spv::GroupOperation::ExclusiveScan),
                           C.B.select(IsServed, C.Args[0], Neutral)});
  });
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
