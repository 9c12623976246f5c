// Without NVIDIA's extension, partitions are found in a loop.
// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.1 -fspv-extension=KHR
// RUN: %hlslspv -T cs_6_5 -fspv-target-env=vulkan1.1 %s | FileCheck %s
// EXEC: expect Out = float
#include "Inputs/lanes.hlsli"

// CHECK: OpGroupNonUniformPartition
// CHECK: OpGroupNonUniformIAdd %int %uint_3 PartitionedExclusiveScan
[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Lane = index;
  const int values[] = {6, 9, 3, 5};
  const int x = values[Lane];

  const uint4 set = WaveMatch(Lane == 1);
  put(set.x);                                  // EXEC: 13 2 13 13
  put(WaveMatch(float2(Lane / 2, asfloat(~0u))).x); // EXEC: 3 3 12 12
  put(WaveMatch(int2x2(0, Lane < 3, Lane > 0, 0)).x); // EXEC: 1 6 6 8

  put(WaveMultiPrefixSum(x, set));             // EXEC: 0 0 6 9
  put(WaveMultiPrefixSum(x / 2.0, set));       // EXEC: 0 0 3 4.5
  put(WaveMultiPrefixProduct(x, set));         // EXEC: 1 1 6 18
  put(WaveMultiPrefixProduct(x / 2.0, set));   // EXEC: 1 1 3 4.5
  put(WaveMultiPrefixBitAnd(x, set));          // EXEC: -1 -1 6 2
  put(WaveMultiPrefixBitOr(x, set));           // EXEC: 0 0 6 7
  put(WaveMultiPrefixBitXor(x, set));          // EXEC: 0 0 6 5
  put(WaveMultiPrefixCountBits(x > 4, set));   // EXEC: 0 0 1 1
}
