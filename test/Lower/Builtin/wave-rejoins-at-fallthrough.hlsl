// Lanes that fall through into a case join the lanes that jumped straight to it.
// RUN: %execute -fspv-target-env=vulkan1.1
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 11 1 11 1
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint everyone = WaveActiveCountBits(true);
  uint score = 0;
  switch (In[lane] % 2) {
    case 0:
      score += WaveActiveAllTrue(lane % 2 == 0) ? 10 : 0;
    case 1:
      score += WaveActiveCountBits(lane < In[4]) == everyone ? 1 : 0;
      break;
  }
  Out[lane] = score;
}
