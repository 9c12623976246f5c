/// The lowerings that the rows of Builtins.def name, by the file they are in.
#pragma once

#include "BuiltinUse.h"

namespace hlslspv::lower {

// Math.cpp
BuiltinLowering lowerInstruction, lowerAbs, lowerClamp, lowerFrexp,
    lowerIsFinite, lowerIsNormal, lowerLdexp, lowerLog10, lowerMad, lowerModf,
    lowerRcp, lowerSaturate, lowerSelectWhole, lowerSign, lowerSinCos,
    lowerSmoothStep;

// LinearAlgebra.cpp
BuiltinLowering lowerAllOrAny, lowerDeterminant, lowerDot, lowerDot2Add,
    lowerDst, lowerLit, lowerMul, lowerTranspose;
/// OpAll or OpAny of a scalar, vector or matrix.
ir::Value *reduceBools(BuiltinUse &C, ir::Op Reduction, ir::Value *V);

// Bits.cpp
BuiltinLowering lowerAddUint64, lowerAsDouble, lowerBitcast, lowerColorToBytes,
    lowerCountBits, lowerDot4Add, lowerF16ToF32, lowerF32ToF16,
    lowerFirstBitHigh, lowerFirstBitLow, lowerMsad4, lowerPack, lowerPackClamp,
    lowerReverseBits, lowerSplitDouble, lowerUnpack;

// Invocation.cpp
BuiltinLowering lowerClip, lowerDebugBreak, lowerDerivative, lowerIsHelperLane,
    lowerNonUniform, lowerReadClock;
EvalInfo lowerPrintf(FunctionContext &Ctx, const clang::CallExpr &Call);

// Synchronization.cpp
BuiltinLowering lowerAtomic, lowerBarrier, lowerByteAtomic, lowerFixedBarrier;
/// Adds or subtracts one, and returns the lower of the two counts.
ir::Value *stepCounter(BuiltinUse &C, ir::Op Opcode);
inline constexpr unsigned BarrierMemoryShift = 8;
constexpr uint32_t packBarrierFlags(unsigned Memory, unsigned Semantics) {
  return Memory << BarrierMemoryShift | Semantics;
}

// Wave.cpp
BuiltinLowering lowerQuadReadLaneAt, lowerQuadSwap, lowerQuadVote, lowerWave,
    lowerWaveAllEqual, lowerWaveCountBits, lowerWaveMatch, lowerWaveMultiPrefix,
    lowerWavePrefix, lowerWaveReduce;

// ImageAccess.cpp
BuiltinLowering lowerGather, lowerLoadWithLevel, lowerSample,
    lowerSampleLevelZero, lowerSubpassLoad, lowerTexelLoad;
PlaceLowering lowerTexelPlace;
/// The object without its sampler, and with it.
ir::Value *plainImage(BuiltinUse &C);
ir::Value *sampledImage(BuiltinUse &C);
/// A pointer to a texel for an atomic operation.
ir::Value *texelPointer(FunctionContext &Ctx, const EvalInfo &Texel);

// ImageQuery.cpp
BuiltinLowering lowerImageDimensions, lowerLevelOfDetail, lowerSamplePosition;

// BufferAccess.cpp
BuiltinLowering lowerAppend, lowerByteDimensions, lowerByteLoad, lowerByteStore,
    lowerConsume, lowerDecrementCounter, lowerElementLoad,
    lowerIncrementCounter, lowerStructuredDimensions;
PlaceLowering lowerElementPlace;
/// A pointer to an element of a structured buffer, or a word of a raw one.
ir::Value *elementPointer(BuiltinUse &C, ir::Value *Index);

// Address.cpp
BuiltinLowering lowerAddressLoad, lowerAddressStore, lowerPointerCast;
PlaceLowering lowerPointee;

// StageIntrinsics.cpp
BuiltinLowering lowerAttributeAtVertex, lowerEvaluate, lowerRestartStrip,
    lowerSetMeshOutputCounts, lowerStreamAppend, lowerSystemValue;
PlaceLowering lowerControlPoint;
EvalInfo lowerDispatchMesh(FunctionContext &Ctx, const clang::CallExpr &Call);
/// Loads the module's one variable for a built-in input.
ir::Value *loadBuiltIn(BuiltinUse &C, spv::BuiltIn Which, const ir::Type *Ty);
/// Ends the invocation, and leaves room for what follows the call.
void terminate(FunctionContext &Ctx, ir::Op Opcode,
               llvm::ArrayRef<ir::Value *> Operands = {});

// RayTracing.cpp
BuiltinLowering lowerCallShader, lowerCandidateNonOpaque, lowerEndOfHit,
    lowerCandidateProperty, lowerCommittedProperty, lowerQuery,
    lowerRayTCurrent, lowerRayValue, lowerReportHit, lowerTraceRay,
    lowerTraceRayInline;

} // namespace hlslspv::lower
