// Initializers are evaluated in order, and each sees what the earlier ones did.
// RUN: %execute
// EXEC: expect Out = uint 123 334
#include "../Inputs/tickets.hlsli"
struct Inner { uint a, b; };
struct Outer { Inner inner; uint c; };

[numthreads(1, 1, 1)] void main() {
  Outer o = {{take(), take()}, take()};
  put(digits(o.inner.a, o.inner.b, o.c));
  uint n = 3;
  uint list[3] = {n, n++, n};
  put(digits(list[0], list[1], list[2]));
}
