// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const float4 x = v(float4(1, NaN, -Infinity, 0));
  put(isnan(x));    // EXEC: 0 1 0 0
  put(isinf(x));    // EXEC: 0 0 1 0
  put(isfinite(x)); // EXEC: 1 0 0 1
  put(isnormal(x)); // EXEC: 1 0 0 0
  put(isnormal(asfloat(v(uint2(0x007fffff, 0x00800000))))); // EXEC: 0 1
  put(isnan(float2x2(x))); // EXEC: 0 1 0 0

  put(all(v(float3(0.5, -1, 2))));  // EXEC: 1
  put(all(v(int3(1, 0, 2))));       // EXEC: 0
  put(all(v(int2x2(1, 1, 1, 0))));  // EXEC: 0
  put(any(v(float2x2(0, 0, 0, 3)))); // EXEC: 1
  put(any(v(uint2(0, 0))));         // EXEC: 0
  put(any(v(7)));                   // EXEC: 1

  const bool4 a = v(bool4(false, false, true, true));
  const bool4 b = v(bool4(false, true, false, true));
  put(and(a, b));                          // EXEC: 0 0 0 1
  put(or(a, b));                           // EXEC: 0 1 1 1
  put(and(bool2x2(a), bool2x2(b)));        // EXEC: 0 0 0 1
  put(select(b, float4(1, 2, 3, 4), -1));  // EXEC: -1 2 -1 4
  put(select(a.z, int2(5, 6), int2(7, 8))); // EXEC: 5 6
  put(select(bool2x2(b), float2x2(1, 2, 3, 4), 9)); // EXEC: 9 2 9 4
}
