// NonUniformResourceIndex reaches the access through calls and arithmetic, and
// marks no other.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -O0 %s | FileCheck %s
// CHECK:     OpCapability SampledImageArrayNonUniformIndexing
// CHECK:     OpSampledImage
// CHECK:     OpAccessChain {{.*}} %Buffers
struct Tint {
  float4 Color;
};
Texture2D Textures[8];
StructuredBuffer<float4> Buffers[8];
ConstantBuffer<Tint> Tints[8];
SamplerState Point;

float4 fetch(uint i) {
  return Textures[i + 1].Sample(Point, 0) + Buffers[i][0];
}

float4 main(uint i : INDEX, uint same : SAME) : SV_Target {
  return fetch(NonUniformResourceIndex(i)) * Tints[same].Color;
}
