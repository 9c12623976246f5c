// A default argument is evaluated in its place, after those that are written.
// RUN: %execute
// EXEC: expect Out = uint 123 456 789
#include "../Inputs/tickets.hlsli"
uint three(uint a = take(), uint b = take(), uint c = take()) { return digits(a, b, c); }

[numthreads(1, 1, 1)] void main() {
  put(three());
  put(three(take()));
  put(three(take(), take()));
}
