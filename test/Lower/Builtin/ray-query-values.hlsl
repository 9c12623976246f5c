// A RayQuery is a handle: its constructor makes a query, and a copy names the same one.
// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.2
// RUN: %hlslspv -T cs_6_5 -fspv-target-env=vulkan1.2 -DASSIGN -verify %s
// EXEC: scene World id=7 hit-group=3 scale=2 at=1,0,5
// EXEC:   0 0 0  1 0 0  0 1 0
// EXEC: expect Out tolerance=1e-5 = float
#include "Inputs/put.hlsli"

RaytracingAccelerationStructure World;
typedef RayQuery<RAY_FLAG_FORCE_OPAQUE> Query;

void start(Query query, float z) {
  RayDesc ray = {float3(1.5, 1, z), 0.25, float3(0, 0, 1), 100};
  query.TraceRayInline(World, RAY_FLAG_NONE, 0xff, ray);
}

float measure(Query query, float z) {
  start(query, z);
  query.Proceed();
  return query.CommittedRayT();
}

[numthreads(1, 1, 1)]
void main() {
  Query made = RayQuery<RAY_FLAG_FORCE_OPAQUE>();
  put(measure(made, 0));     // EXEC: 5
  put(measure(Query(), 1));  // EXEC: 4
  Query copy = made;
  start(copy, 2);
  made.Proceed();
  put(made.CommittedRayT()); // EXEC: 3
  put(copy.CommittedRayT()); // EXEC: 3
#ifdef ASSIGN
  made = Query(); // expected-error {{a RayQuery cannot be assigned in SPIR-V}}
#endif
}
