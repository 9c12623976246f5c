// The arguments of an intrinsic are evaluated in order.
// RUN: %execute
// EXEC: expect Out = uint 5 4 6
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  put(mad(take(), take(), take()));
  put(select(true, take(), take()));
  uint a = 2;
  put(dot(uint2(a, 0), uint2(++a, 0)));
}
