// RUN: %execute -T cs_6_10 -fspv-target-env=vulkan1.1
// EXEC: expect Out = float
#include "Inputs/lanes.hlsli"

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Lane = index;
  const int signs[] = {3, -2, 5, -1};
  const int x = signs[Lane];
  const uint bits = 0x30 | 1u << Lane | (Lane < 3 ? 0x40 : 0);

  put(WaveGetLaneIndex());      // EXEC: 0 1 2 3
  put(WaveGetLaneCount() >= 4 && countbits(WaveGetLaneCount()) == 1); // EXEC: 1*4
  put(GetGroupWaveCount());     // EXEC: 1*4
  put(GetGroupWaveIndex());     // EXEC: 0*4
  put(WaveIsFirstLane());       // EXEC: 1 0 0 0

  put(WaveActiveAllTrue(x > 0));  // EXEC: 0*4
  put(WaveActiveAllTrue(x > -3)); // EXEC: 1*4
  put(WaveActiveAnyTrue(x == 5)); // EXEC: 1*4
  put(WaveActiveAnyTrue(x == 6)); // EXEC: 0*4
  put(WaveActiveBallot(x > 0).x); // EXEC: 5*4
  const bool2 same = WaveActiveAllEqual(uint2(bits, bits & 0x30));
  put(same.x); // EXEC: 0*4
  put(same.y); // EXEC: 1*4

  put(WaveReadLaneFirst(x));        // EXEC: 3*4
  put(WaveReadLaneAt(x, 2));        // EXEC: 5*4
  put(WaveReadLaneAt(x, 3 - Lane)); // EXEC: -1 5 -2 3
  put(WaveReadLaneAt(float2x2(0, 0, x, 0), 1)[1][0]); // EXEC: -2*4

  put(WaveActiveCountBits(x != 5)); // EXEC: 3*4
  put(WaveActiveSum(x));            // EXEC: 5*4
  put(WaveActiveSum(x / 2.0));      // EXEC: 2.5*4
  put(WaveActiveProduct(x));        // EXEC: 30*4
  put(WaveActiveProduct(x / 2.0));  // EXEC: 1.875*4
  put(WaveActiveMin(x));            // EXEC: -2*4
  put(WaveActiveMin((uint)x));      // EXEC: 3*4
  put(WaveActiveMin(x / 2.0));      // EXEC: -1*4
  put(WaveActiveMax(x));            // EXEC: 5*4
  put((int)WaveActiveMax((uint)x)); // EXEC: -1*4
  put(WaveActiveMax(x / 2.0));      // EXEC: 2.5*4
  put(WaveActiveBitAnd(bits));      // EXEC: 48*4
  put(WaveActiveBitOr(bits));       // EXEC: 127*4
  put(WaveActiveBitXor(bits));      // EXEC: 79*4

  put(WavePrefixCountBits(x > 0));  // EXEC: 0 1 1 2
  put(WavePrefixSum(x));            // EXEC: 0 3 1 6
  put(WavePrefixSum(x / 2.0));      // EXEC: 0 1.5 0.5 3
  put(WavePrefixProduct(x));        // EXEC: 1 3 -6 -30
  put(WavePrefixProduct(x / 2.0));  // EXEC: 1 1.5 -1.5 -3.75

  // Only the lanes in a branch take part.
  int sum = 0;
  if (x < 0)
    sum = WaveActiveSum(x) + 100 * WaveIsFirstLane();
  put(sum); // EXEC: 0 97 0 -3
}
