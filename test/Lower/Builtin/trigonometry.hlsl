// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out tolerance=1e-3 = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const float pi = 3.14159265;
  put(sin(v(float2(pi / 6, -pi / 2))));  // EXEC: 0.5 -1
  put(cos(v(float2(pi / 3, pi))));       // EXEC: 0.5 -1
  put(tan(v(pi / 3)));                   // EXEC: 1.73205
  put(asin(v(0.5)));                     // EXEC: 0.523599
  put(acos(v(0.5)));                     // EXEC: 1.047198
  put(atan(v(1.0)));                     // EXEC: 0.785398
  put(atan2(v(float2(1, -2)), v(-1.0))); // EXEC: 2.356194 -2.034444
  put(sinh(v(1.0)));                     // EXEC: 1.175201
  put(cosh(v(1.0)));                     // EXEC: 1.543081
  put(tanh(v(1.0)));                     // EXEC: 0.761594
  put(degrees(v(pi / 4)));               // EXEC: 45
  put(radians(v(270)));                  // EXEC: 4.712389

  float2x2 sines, cosines;
  sincos(v(float2x2(0, pi / 6, pi / 2, pi)), sines, cosines);
  put(sines);   // EXEC: 0 0.5 1 0
  put(cosines); // EXEC: 1 0.866025 0 -1

  float2 both;
  sincos(v(pi / 6), both.y, both.x);
  put(both); // EXEC: 0.866025 0.5
}
