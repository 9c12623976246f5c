// A matrix product in tiles: groupshared memory, barriers and unrolled local arrays.
#include "workload.hlsli"

static const uint Side = 32, Depth = 8, Patch = 4;
groupshared float Left[Depth][Side], Right[Depth][Side];

float work(uint id, uint lane) {
  float sums[Patch][Patch] = (float[Patch][Patch])0;
  uint2 corner = uint2(lane % 8, lane / 8) * Patch;
  for (uint round = 0; round < Rounds; ++round) {
    [unroll] for (uint part = 0; part < Side * Depth / GroupSize; ++part) {
      uint place = part * GroupSize + lane;
      Left[place / Side][place % Side] = In[(place + round) % 4096] / 4096.0;
      Right[place / Side][place % Side] = In[(place * 3 + id / GroupSize) % 4096] / 4096.0;
    }
    GroupMemoryBarrierWithGroupSync();
    for (uint k = 0; k < Depth; ++k)
      [unroll] for (uint row = 0; row < Patch; ++row)
        [unroll] for (uint column = 0; column < Patch; ++column)
          sums[row][column] += Left[k][corner.y + row] * Right[k][corner.x + column];
    GroupMemoryBarrierWithGroupSync();
  }
  float total = 0;
  [unroll] for (uint i = 0; i < Patch * Patch; ++i)
    total += sums[i / Patch][i % Patch] * (i + 1);
  return total;
}
