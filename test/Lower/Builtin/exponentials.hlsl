// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out tolerance=1e-5 = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  put(exp(v(2.0)));                    // EXEC: 7.389056
  put(exp2(v(float2(5, -2))));         // EXEC: 32 0.25
  put(log(v(10.0)));                   // EXEC: 2.302585
  put(log2(v(32)));                    // EXEC: 5
  put(log10(v(float2(1000, 0.1))));    // EXEC: 3 -1
  put(pow(v(2.0), v(float2(5, 0.5)))); // EXEC: 32 1.414214
  put(pow(v(float2(-3, 4)), 2));       // EXEC: 9 16
  put(sqrt(v(float2x2(1, 4, 9, 2))));  // EXEC: 1 2 3 1.414214
  put(rsqrt(v(16.0)));                 // EXEC: 0.25
  put(rcp(v(float2(4, -0.5))));        // EXEC: 0.25 -2
  put(ldexp(v(3.0), v(float2(4, 0.5)))); // EXEC: 48 4.242641

  float3 exponents;
  put(frexp(v(float3(12, 0.25, 0)), exponents)); // EXEC: 0.75 0.5 0
  put(exponents);                                // EXEC: 4 -1 0
  int2x2 wholeExponents;
  put(frexp(v(float2x2(1, 3, 5, 14)), wholeExponents)); // EXEC: 0.5 0.75 0.625 0.875
  put(wholeExponents);                                  // EXEC: 1 2 3 4
}
