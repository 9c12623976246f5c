// The arguments of a constructor are evaluated in order.
// RUN: %execute
// EXEC: expect Out = uint 123 45 67
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  uint3 v = uint3(take(), take(), take());
  put(digits(v.x, v.y, v.z));
  uint2x2 m = uint2x2(uint2(take(), take()), take(), take());
  put(digits(0, m._m00, m._m01));
  put(digits(0, m._m10, m._m11));
}
