// A struct or an array that is passed by value is read before later arguments change it.
// RUN: %execute
// EXEC: expect Out = uint 19 28
#include "../Inputs/tickets.hlsli"
struct Pair { uint a, b; };
uint first(Pair p, uint other) { return p.a * 10 + other; }
uint last(uint list[2], uint other) { return list[1] * 10 + other; }

[numthreads(1, 1, 1)] void main() {
  Pair p = {1, 2};
  put(first(p, p.a = 9));
  uint list[2] = {1, 2};
  put(last(list, list[1] = 8));
}
