// Comparison, shift and bitwise operators apply to each element of an integer matrix.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 0 1 0 1 7 9 3 13
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(1, 1, 1)]
void main() {
  uint2x2 cells = {In[3], In[12], In[1], In[14]};
  bool2x2 large = cells >= 10;
  uint2x2 mixed = ((cells << 1) & 15) | 1;
  for (uint i = 0; i < 4; ++i) {
    Out[i] = large[i / 2][i % 2];
    Out[4 + i] = mixed[i / 2][i % 2];
  }
}
