// A function makes the RayQuery that it returns in a variable of its caller's.
// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.2
// DEFINE: %{compile} = %hlslspv -T cs_6_5 -fspv-target-env=vulkan1.2 %s
// RUN: %{compile} -Zi -fspv-debug=vulkan-with-source -Fo %t.spv
// RUN: %{compile} -E copied -verify
// EXEC: scene World id=7 hit-group=3 scale=2 at=1,0,5
// EXEC:   0 0 0  1 0 0  0 1 0
// EXEC: expect Out tolerance=1e-5 = float
#include "Inputs/put.hlsli"

RaytracingAccelerationStructure World;
typedef RayQuery<RAY_FLAG_FORCE_OPAQUE> Query;

template <class Q> Q start(float z, bool finishes) {
  Q query;
  RayDesc ray = {float3(1.5, 1, z), 0.25, float3(0, 0, 1), 100};
  query.TraceRayInline(World, RAY_FLAG_NONE, 0xff, ray);
  if (!finishes)
    return query;
  query.Proceed();
  return query;
}

Query finished(float z) {
  Query query = start<Query>(z, false);
  query.Proceed();
  return query;
}

Query chosen(bool isNear) {
  if (isNear)
    return finished(4);
  return start<Query>(-1, true);
}

float measure(Query query) { return query.CommittedRayT(); }

[numthreads(1, 1, 1)]
void main() {
  Query first = start<Query>(0, true);
  Query second = finished(1);
  put(first.CommittedRayT());       // EXEC: 5
  put(second.CommittedRayT());      // EXEC: 4
  put(finished(2).CommittedRayT()); // EXEC: 3
  for (int i = 0; i < 2; ++i)
    put(measure(chosen(i == 0)));   // EXEC: 1 6
}

Query same(Query query) {
  return query; // expected-error {{this copies the RayQuery}}
}

[numthreads(1, 1, 1)]
void copied() { put(measure(same(finished(0)))); }
