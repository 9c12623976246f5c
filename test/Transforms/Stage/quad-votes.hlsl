// A vote alone gives a compute shader its quads.
// RUN: %hlslspv -T cs_6_7 -fspv-target-env=vulkan1.1 %s | FileCheck %s
// CHECK: OpExecutionMode %main DerivativeGroupLinear
RWStructuredBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) { Out[index] = QuadAny(index == 2); }
