// A function that several stages of a library call means the right thing in each.
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.3 %s | FileCheck %s
RWStructuredBuffer<uint> Out;

uint describe() { return IsHelperLane() ? 0 : WaveGetLaneIndex(); }

// CHECK-LABEL: %compute = OpFunction
// CHECK-NOT:   HelperInvocation
[shader("compute")] [numthreads(1, 1, 1)] void compute() { Out[0] = describe(); }

// CHECK-LABEL: %pixel = OpFunction
// CHECK:       OpLoad %bool %gl_HelperInvocation
[shader("pixel")] uint pixel() : SV_Target { return describe(); }
