// An add-rotate-xor permutation: integer arithmetic on an array, through inout parameters.
#include "workload.hlsli"

uint rotate(uint x, uint count) { return x << count | x >> (32 - count); }

void mix(inout uint a, inout uint b, inout uint c, inout uint d) {
  a += b; d = rotate(d ^ a, 13);
  c += d; b = rotate(b ^ c, 9);
  a += b; d = rotate(d ^ a, 5);
}

void permute(inout uint words[16]) {
  [unroll] for (uint shift = 0; shift < 4; ++shift)
    [unroll] for (uint i = 0; i < 4; ++i)
      mix(words[i], words[4 + (i + shift) % 4], words[8 + (i + 2 * shift) % 4],
          words[12 + (i + 3 * shift) % 4]);
}

float work(uint id, uint lane) {
  uint words[16];
  [unroll] for (uint i = 0; i < 16; ++i)
    words[i] = In[i] + id;
  for (uint round = 0; round < Rounds; ++round)
    permute(words);
  uint digest = 0;
  [unroll] for (uint k = 0; k < 16; ++k)
    digest ^= words[k];
  return digest % 4096;
}
