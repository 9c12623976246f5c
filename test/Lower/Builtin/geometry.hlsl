// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out tolerance=1e-5 = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const float3 a = v(float3(1, 2, 3)), b = v(float3(4, -5, 6));
  put(dot(a, b));                  // EXEC: 12
  put(dot((int3)a, (int3)b));      // EXEC: 12
  put(dot(a.y, b.y));              // EXEC: -10
  put(dot(a, 2));                  // EXEC: 12
  put(cross(a, b));                // EXEC: 27 6 -13
  put(length(v(float2(3, -4))));   // EXEC: 5
  put(length(b.y));                // EXEC: 5
  put(distance(a, a + float3(2, 3, 6))); // EXEC: 7
  put(normalize(v(float2(3, -4)))); // EXEC: 0.6 -0.8

  const float2 up = v(float2(0, 1)), down = v(float2(0.6, -0.8));
  put(reflect(down, up));       // EXEC: 0.6 0.8
  put(refract(down, up, 0.5));  // EXEC: 0.3 -0.953939
  put(refract(down, up, 2));    // EXEC: 0 0
  put(faceforward(a.xy, down, up));  // EXEC: 1 2
  put(faceforward(a.xy, -down, up)); // EXEC: -1 -2

  put(dst(v(float4(2, 3, 4, 5)), v(float4(6, 7, 8, 9)))); // EXEC: 1 21 4 9
  put(lit(v(0.5), v(0.5), v(3.0)));  // EXEC: 1 0.5 0.125 1
  put(lit(v(0.5), v(-0.5), v(3.0))); // EXEC: 1 0.5 0 1
  put(lit(v(-0.5), v(0.5), v(3.0))); // EXEC: 1 0 0 1
}
