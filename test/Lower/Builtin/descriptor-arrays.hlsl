// RUN: %execute -T cs_6_6 -fspv-target-env=vulkan1.2 -fvk-bind-resource-heap 5 0 \
// RUN:   -fvk-bind-sampler-heap 6 0
// EXEC: buffer Tables[0] = float 1
// EXEC: buffer Tables[1] = float 2
// EXEC: texture @0:5[0] size=2x1 format=r32f = 10 20
// EXEC: texture @0:5[2] size=2x1 format=r32f = 30 40
// EXEC: sampler @0:6[0]
// EXEC: sampler @0:6[1] address=repeat
// EXEC: expect Out = float
#include "Inputs/lanes.hlsli"

StructuredBuffer<float> Tables[2];

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Lane = index;
  put(Tables[NonUniformResourceIndex(Lane % 2)][0]); // EXEC: 1 2 1 2

  Texture2D<float> image = ResourceDescriptorHeap[NonUniformResourceIndex(Lane & 2)];
  SamplerState edge = SamplerDescriptorHeap[NonUniformResourceIndex(Lane & 1)];
  put(image.SampleLevel(edge, float2(1.25, 0.5), 0)); // EXEC: 20 10 40 30
}
