// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.2
// EXEC: scene World shape=boxes = -1 -1 4  1 1 6
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

RaytracingAccelerationStructure World;

void start(inout RayQuery<RAY_FLAG_NONE> query, uint flags) {
  const RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 100};
  query.TraceRayInline(World, flags, 0xff, ray);
}

[numthreads(1, 1, 1)]
void main() {
  RayQuery<RAY_FLAG_NONE> query;
  start(query, RAY_FLAG_NONE);
  put(query.Proceed());                                         // EXEC: 1
  put(query.CandidateType() == CANDIDATE_PROCEDURAL_PRIMITIVE); // EXEC: 1
  put(query.CandidateProceduralPrimitiveNonOpaque());           // EXEC: 0
  query.CommitProceduralPrimitiveHit(4.5);
  put(query.Proceed());                                               // EXEC: 0
  put(query.CommittedStatus() == COMMITTED_PROCEDURAL_PRIMITIVE_HIT); // EXEC: 1
  put(query.CommittedRayT());                                         // EXEC: 4.5

  start(query, RAY_FLAG_FORCE_NON_OPAQUE);
  put(query.Proceed());                               // EXEC: 1
  put(query.CandidateProceduralPrimitiveNonOpaque()); // EXEC: 1

  start(query, RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES);
  put(query.Proceed()); // EXEC: 0
}
