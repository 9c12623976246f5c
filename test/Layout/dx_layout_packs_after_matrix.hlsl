// With DirectX layout, a scalar fills the space left in the last register of a row-major matrix.
// RUN: %execute -Zpr -fvk-use-dx-layout
// RUN: %execute -Zpr -fvk-use-dx-layout -fvk-portable-layout
// EXEC: buffer Sprite = uint 0..4095
// EXEC: expect Out = uint 4 10 11 12
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] cbuffer Sprite {
  float3x2 Transform;
  uint Layer;
  uint Frame;
  uint2 Size;
};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = asuint(Transform[1][0]);
  Out[1] = Layer;
  Out[2] = Frame;
  Out[3] = Size.x;
}
