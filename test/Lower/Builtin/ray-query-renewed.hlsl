// A local can be given a query that nothing has used.
// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.2
// RUN: %verify -DWRONG %s
// EXEC: scene World id=7 hit-group=3 scale=2 at=1,0,5
// EXEC:   0 0 0  1 0 0  0 1 0
// EXEC: expect Out tolerance=1e-5 = float 5 4
RWStructuredBuffer<float> Out;
RaytracingAccelerationStructure World;
typedef RayQuery<RAY_FLAG_FORCE_OPAQUE> Query;

float measure(Query query, float z) {
  RayDesc ray = {float3(1.5, 1, z), 0.25, float3(0, 0, 1), 100};
  query.TraceRayInline(World, RAY_FLAG_NONE, 0xff, ray);
  query.Proceed();
  return query.CommittedRayT();
}

[numthreads(1, 1, 1)] void main() {
  Query unused, query;
  query = unused;
  Out[0] = measure(query, 0);
  query = Query();
  Out[1] = measure(query, 1);
#ifdef WRONG
  Query used;
  measure(used, 0);
  query = used; // expected-error {{a RayQuery cannot be assigned}}
#endif
}
