// A local resource set to one of two buffers by a per-thread branch reads the buffer that thread chose.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: buffer @0:2 = uint 0..4095
// EXEC: buffer @0:3 = uint 0..4095
// EXEC: expect Out = uint 0 101 2 103
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWStructuredBuffer<uint> Even;
[[vk::binding(3)]] RWStructuredBuffer<uint> Odd;

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Odd[lane] += 100;
  RWStructuredBuffer<uint> source;
  if (In[lane] % 2 == 0)
    source = Even;
  else
    source = Odd;
  Out[lane] = source[lane];
}
