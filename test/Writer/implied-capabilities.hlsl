// Each capability in use is listed, even where another implies it: tools read only the list.
// RUN: %hlslspv -T cs_6_5 -E query -fspv-target-env=vulkan1.2 %s | FileCheck %s --check-prefixes=CHECK,QUERY
// RUN: %hlslspv -T cs_6_6 -E count -fspv-target-env=vulkan1.2 %s | FileCheck %s --check-prefixes=CHECK,COUNT
// RUN: %hlslspv -T ps_6_0 -E shade %s | FileCheck %s --implicit-check-not="OpCapability Matrix"
// RUN: %hlslspv -T lib_6_5 -fspv-target-env=vulkan1.2 %s | FileCheck %s --check-prefix=RAYS --implicit-check-not=OpCapability
// CHECK-DAG: OpCapability Shader{{$}}
RWStructuredBuffer<uint64_t> Wide;
RWStructuredBuffer<uint> Out;
RaytracingAccelerationStructure Scene;
float4x4 Turn;

// QUERY-DAG: OpCapability RayQueryKHR
// QUERY-DAG: OpCapability RayTraversalPrimitiveCullingKHR
[numthreads(1, 1, 1)] void query() {
  RayDesc ray = {0, 0, 0, 0, 0, 0, 1, 9};
  RayQuery<RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES> search;
  search.TraceRayInline(Scene, 0, 255, ray);
  search.Proceed();
  Out[0] = search.CommittedStatus();
}

// COUNT-DAG: OpCapability Int64{{$}}
// COUNT-DAG: OpCapability Int64Atomics
// COUNT-DAG: OpCapability GroupNonUniform{{$}}
// COUNT-DAG: OpCapability GroupNonUniformArithmetic
[numthreads(8, 1, 1)] void count() {
  uint sum = WaveActiveSum(Out[0]);
  if (WaveIsFirstLane())
    InterlockedAdd(Wide[0], uint64_t(sum));
}

float4 shade(float4 v : V) : SV_Target { return mul(Turn, ddx_fine(v)); }

// A stage's own capability stands for Shader, as with DXC.
// RAYS: OpCapability RayTracingKHR
[shader("raygeneration")] void trace() { Out[0] = DispatchRaysIndex().x; }
