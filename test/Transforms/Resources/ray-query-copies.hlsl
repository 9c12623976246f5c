// SPIR-V can neither load nor store a RayQuery, so what holds one is not copied.
// DEFINE: %{compile} = %hlslspv -T cs_6_5 -fspv-target-env=vulkan1.2 %s
// RUN: %{compile} -E copied -verify=copied
// RUN: %{compile} -E copied -verify=copied -O0
// RUN: %{compile} -E byValue -verify=value
// RUN: %{compile} -E byCast -verify=cast
// RUN: %{compile} -E byReference | FileCheck %s
// RUN: %{compile} -E byReference -O0 | FileCheck %s
RaytracingAccelerationStructure Scene;
RWStructuredBuffer<uint> Out;

struct Walk {
  RayQuery<RAY_FLAG_NONE> Query;
  uint Steps;

  void start() { Query.TraceRayInline(Scene, 0, 255, (RayDesc)0); }
};

void step(inout Walk walk) { walk.Steps += walk.Query.Proceed(); }
uint statusOf(Walk walk) { return walk.Query.CommittedStatus(); }
uint stepsOf(Walk walk) { return walk.Steps; }

[numthreads(1, 1, 1)]
void copied() {
  Walk first;
  first.start();
  Walk second = first; // copied-error {{this copies the RayQuery in a struct or array}}
  Out[0] = second.Query.CommittedStatus();
}

[numthreads(1, 1, 1)]
void byValue() {
  Walk walk;
  walk.start();
  Out[0] = statusOf(walk); // value-error {{this copies the RayQuery}}
}

[numthreads(1, 1, 1)]
void byCast() {
  Walk walk;
  walk.start();
  RayQuery<RAY_FLAG_NONE> query = (RayQuery<RAY_FLAG_NONE>)walk; // cast-error {{this copies the RayQuery}}
  Out[0] = query.CommittedStatus();
}

// A copy whose query is not used does no harm.
// CHECK: OpRayQueryInitializeKHR [[QUERY:%[a-z_0-9]+]]
// CHECK: OpRayQueryProceedKHR %bool [[QUERY]]
[numthreads(1, 1, 1)]
void byReference() {
  Walk walk;
  walk.Steps = 0;
  walk.start();
  step(walk);
  Out[0] = stepsOf(walk);
}
