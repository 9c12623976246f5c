// RUN: %execute -T cs_6_7 -fspv-target-env=vulkan1.1
// RUN: %execute -T cs_6_7 -fspv-target-env=vulkan1.1 \
// RUN:   -fspv-extension=SPV_KHR_compute_shader_derivatives
// EXEC: expect Out = float
#include "Inputs/lanes.hlsli"

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Lane = index;
  const float corners[] = {1, 3, 11, 18};
  const float x = corners[Lane];

  put(QuadReadAcrossX(x));        // EXEC: 3 1 18 11
  put(QuadReadAcrossY(x));        // EXEC: 11 18 1 3
  put(QuadReadAcrossDiagonal(x)); // EXEC: 18 11 3 1
  put(QuadReadLaneAt(x, 2));      // EXEC: 11*4
  put(QuadReadLaneAt(x, (Lane + 1) % 4)); // EXEC: 3 11 18 1
  put(QuadAny(x == 18));          // EXEC: 1*4
  put(QuadAny(x == 19));          // EXEC: 0*4
  put(QuadAll(x > 0));            // EXEC: 1*4
  put(QuadAll(x > 1));            // EXEC: 0*4
}
