// Compound assignment and increment on a swizzle of an indexed element evaluate the index once.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 11 2 23 4 6 7 2
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(1, 1, 1)]
void main() {
  uint3 rows[6] = {1, 2, 3, 4, 5, 6, (uint3)0, (uint3)0, (uint3)0, (uint3)0};
  uint at = In[0];
  rows[at++].zx += uint2(20, 10);
  ++rows[at++].zy;
  for (uint i = 0; i < 6; ++i)
    Out[i] = rows[i / 3][i % 3];
  Out[6] = at;
}
