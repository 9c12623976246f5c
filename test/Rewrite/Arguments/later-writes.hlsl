// An argument is copied in before later ones are evaluated.
// RUN: %execute
// EXEC: expect Out = uint 11 4 3 12 6
#include "../Inputs/tickets.hlsli"
void add(inout uint x, uint more) { x += more; }
void ignore(inout uint x, uint more) {}
void ignoreBoth(inout uint x, uint more, inout uint y) {}
groupshared uint Shared;

[numthreads(1, 1, 1)] void main() {
  uint a = 1;
  add(a, a = 10);
  put(a);
  uint list[2] = {3, 3}, i = 0;
  add(list[i], ++i);
  put(list[0]);
  ignore(list[1], list[1] = 8);
  put(list[1]);

  // The second copy has the later value, and is the last to be written back.
  ignoreBoth(a, ++a, a);
  put(a);
  Shared = 5;
  ignoreBoth(Shared, ++Shared, Shared);
  put(Shared);
}
