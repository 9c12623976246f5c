// A write has a component for each channel of the image; as on D3D, the first
// fills in.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: texture Named size=1x1 format=rgba32f = 0*4
// EXEC: texture Unknown size=1x1 format=rgba32f = 0*4
// EXEC: texture Pairs size=1x1 format=rg32f = 0 0
// EXEC: buffer In = float 1 2 3
// EXEC: expect Named = 1 2 1 1
// EXEC: expect Unknown = 1 2 3 1
// EXEC: expect Pairs = 3 3
[[vk::image_format("rgba32f")]] RWTexture2D<float2> Named;
RWTexture2D<float3> Unknown;
[[vk::image_format("rg32f")]] RWTexture2D<float> Pairs;
StructuredBuffer<float> In;

[numthreads(1, 1, 1)] void main() {
  // CHECK: [[TEXEL:%.+]] = Op{{.+}} %v4float
  // CHECK: OpImageWrite {{.*}} [[TEXEL]]
  Named[uint2(0, 0)] = float2(In[0], In[1]);
  Unknown[uint2(0, 0)] = float3(In[0], In[1], In[2]);
  Pairs[uint2(0, 0)] = In[2];
}
