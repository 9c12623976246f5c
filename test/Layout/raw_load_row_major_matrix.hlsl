// With DirectX layout and row-major as the default, a templated load reads a matrix row by row.
// RUN: %execute -Zpr -fvk-use-dx-layout
// RUN: %execute -Zpr -fvk-use-dx-layout -fvk-portable-layout
// EXEC: buffer Bytes = uint 0..4095
// EXEC: expect Out = uint 4 5 6 7 8 9
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] ByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  uint2x3 cells = asuint(Bytes.Load<float2x3>(16));
  for (uint i = 0; i < 6; ++i)
    Out[i] = cells[i / 3][i % 3];
}
