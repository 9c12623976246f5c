// Wave operations treat each component of a vector or matrix separately.
// RUN: %execute -fspv-target-env=vulkan1.1
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 7 7 7 7
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint active = WaveActiveCountBits(true);
  bool2 same = WaveActiveAllEqual(uint2(In[9], In[lane]));
  uint2x2 sums = WaveActiveSum(uint2x2(In[1], In[2], In[3], In[4]));
  uint passed = 0;
  passed |= same.x ? 1 : 0;
  passed |= same.y == (active == 1) ? 2 : 0;
  passed |= sums[1][0] == 3 * active ? 4 : 0;
  Out[lane] = passed;
}
