// An argument is copied in before later ones are evaluated.
// RUN: %execute
// EXEC: expect Out = uint 11 4 3
#include "../Inputs/tickets.hlsli"
void add(inout uint x, uint more) { x += more; }
void ignore(inout uint x, uint more) {}

[numthreads(1, 1, 1)] void main() {
  uint a = 1;
  add(a, a = 10);
  put(a);
  uint list[2] = {3, 3}, i = 0;
  add(list[i], ++i);
  put(list[0]);
  ignore(list[1], list[1] = 8);
  put(list[1]);
}
