// countbits and reversebits work at the operand's own width, without sign extension.
// RUN: %execute -T cs_6_2  -enable-16bit-types
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 15 63 5 1 24576 1610612736
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = countbits(-int16_t(In[2]));
  Out[1] = countbits(-int64_t(In[2]));
  uint2 counts = countbits(uint64_t2(uint64_t(In[31]) << 36, In[64]));
  Out[2] = counts.x;
  Out[3] = counts.y;
  Out[4] = reversebits(uint16_t(In[6]));
  Out[5] = uint(reversebits(uint64_t(In[6])) >> 32);
}
