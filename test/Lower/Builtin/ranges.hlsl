// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out tolerance=1e-6 = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  put(abs(v(float2(-1.5, 2))));  // EXEC: 1.5 2
  put(abs(v(int2(-3, 4))));      // EXEC: 3 4
  put(abs(v(0x80000100u)) >> 8); // EXEC: 8388609
  put(sign(v(float4(-2, 0, 3, NaN)))); // EXEC: -1 0 1 0
  put(sign(v(int3(-2, 0, 3))));        // EXEC: -1 0 1
  put(sign(v(uint2(0, ~0u))));         // EXEC: 0 1

  // The comparison is signed unless an operand is unsigned.
  put(min(v(-1), v(2)));         // EXEC: -1
  put(min(v(-1), v(2u)));        // EXEC: 2
  put(max(v(-1), v(2)));         // EXEC: 2
  put(max(v(~0u), 2) >> 28);     // EXEC: 15
  put(max(v(1), 1.5));           // EXEC: 1.5
  put(clamp(v(int3(-5, 1, 5)), -2, 2));        // EXEC: -2 1 2
  put(clamp(v(uint3(0, 3, ~0u)), 1, 4));       // EXEC: 1 3 4
  put(clamp(v(float3(-5, 0.5, 5)), -2, 2));    // EXEC: -2 0.5 2
  put(clamp(v(int2(0, 9)), v(5), v(3)));       // EXEC: 3 3
  put(clamp(v(uint2(0, ~0u)), v(5u), v(7u)));  // EXEC: 5 7
  put(clamp(v(float2(0, NaN)), 2, -2));        // EXEC: -2 -2
  put(min(v(int2x2(1, 5, -7, 9)), v(4)));      // EXEC: 1 4 -7 4

  // A NaN gives way to the other operand.
  put(min(v(float2(NaN, 1)), v(float2(2, NaN)))); // EXEC: 2 1
  put(max(v(float2(NaN, 1)), v(float2(2, NaN)))); // EXEC: 2 1
  put(saturate(v(float4(-1, 0.25, 7, NaN))));     // EXEC: 0 0.25 1 0

  put(step(v(2.0), v(float3(1, 2, 3))));            // EXEC: 0 1 1
  put(smoothstep(v(2.0), v(6.0), v(float3(0, 3, 9)))); // EXEC: 0 0.15625 1
  put(smoothstep(2, 6, v(float3(0, 3, 9))));        // EXEC: 0 0.15625 1
  put(smoothstep(6, 2, v(float3(0, 3, 9))));        // EXEC: 1 0.84375 0
  put(lerp(v(2.0), v(10.0), v(float2(0.25, 1.5)))); // EXEC: 4 14
  put(mad(v(2.5), v(4.0), v(-1.0)));                // EXEC: 9
  put(mad(v(int2(3, -3)), v(5), v(1)));             // EXEC: 16 -14
}
