// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const float4 x = v(float4(1.25, -1.25, 2.5, -3.5));
  put(ceil(x));  // EXEC: 2 -1 3 -3
  put(floor(x)); // EXEC: 1 -2 2 -4
  put(trunc(x)); // EXEC: 1 -1 2 -3
  put(round(x)); // EXEC: 1 -1 2 -4
  put(frac(x));  // EXEC: 0.25 0.75 0.5 0.5

  // The remainder has the sign of the dividend.
  put(fmod(v(float4(7, -7, 7, -7)), v(float4(4, 4, -4, -4)))); // EXEC: 3 -3 3 -3

  float4 whole;
  put(modf(x, whole)); // EXEC: 0.25 -0.25 0.5 -0.5
  put(whole);          // EXEC: 1 -1 2 -3
  int integer;
  put(modf(x.w, integer)); // EXEC: -0.5
  put(integer);            // EXEC: -3
}
