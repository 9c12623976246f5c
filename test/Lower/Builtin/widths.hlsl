// Intrinsics compute in the width of their operands.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %execute -T cs_6_2 -enable-16bit-types -DFOLD
// EXEC: expect Out = double
#define RESULT double
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const double big = v(4294967297.0L);
  put(abs(-big));                  // EXEC: 4294967297
  put(max(big, big + 1));          // EXEC: 4294967298
  put(fma(big, v(2.0L), v(1.0L))); // EXEC: 8589934595
  put(mad(big, 2, 1));             // EXEC: 8589934595
  put(dot(big.xx, double2(1, 2))); // EXEC: 12884901891
  put(saturate(big));              // EXEC: 1
  put(rcp(v(8.0L)));               // EXEC: 0.125
  put(sign(-big));                 // EXEC: -1

  const int64_t far = v(-5000000000ll);
  put(abs(far));                   // EXEC: 5000000000
  put(min(far, 1));                // EXEC: -5000000000
  put(clamp(far, far + 1, 0));     // EXEC: -4999999999
  put(sign(far));                  // EXEC: -1

  put(mad(v((uint16_t)256), v((uint16_t)256), v((uint16_t)3))); // EXEC: 3
  put(abs(v((int16_t)-7)));        // EXEC: 7
  put(floor(v(half2(1.5, -1.5)))); // EXEC: 1 -2
  put(isnormal(asfloat16(v(uint16_t2(0x03ff, 0x0400))))); // EXEC: 0 1
  put(sizeof(sqrt(v((half)4))));   // EXEC: 2

  // What has no form for double converts it to float.
  put(sizeof(floor(big)));         // EXEC: 4
}
