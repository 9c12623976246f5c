// Each entry point of a library has its own variables and locations.
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=universal1.5 %s | FileCheck %s

// CHECK: OpEntryPoint Vertex %First "First" {{.*}}%in_var_A
// CHECK: OpEntryPoint Fragment %Second "Second" {{.*}}%in_var_B
// CHECK: OpEntryPoint GLCompute %Third "Third"
// CHECK: OpExecutionMode %Third LocalSize 1 2 3
// CHECK-DAG: OpDecorate %in_var_A Location 0
// CHECK-DAG: OpDecorate %in_var_B Location 0
// CHECK-DAG: LinkageAttributes "twice" Export

export float4 twice(float4 v) { return v * 2; }

[shader("vertex")] float4 First(float4 a : A) : SV_Position { return twice(a); }
[shader("pixel")] float4 Second(float4 b : B) : SV_Target { return twice(b); }
[shader("compute")] [numthreads(1, 2, 3)] void Third() {}
