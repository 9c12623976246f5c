// Two inout parameters given the same variable are separate copies, and the rightmost is written back last.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 5 50
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

uint update(inout uint first, inout uint second) {
  second *= 10;
  uint seen = first;
  first += 1;
  return seen;
}

[numthreads(1, 1, 1)]
void main() {
  uint value = In[5];
  Out[0] = update(value, value);
  Out[1] = value;
}
