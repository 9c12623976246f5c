// Where an invocation could tell, shared memory is passed as a copy too.
// RUN: %execute
// EXEC: buffer Pairs = uint 1 2 3 4
// EXEC: expect Out = uint 91 9 2 1 7 8 2 4 5 6
#include "../Inputs/tickets.hlsli"
struct Pair { uint a, b; };
groupshared Pair Shared;
RWStructuredBuffer<Pair> Pairs;

uint setThenRead(inout Pair p) { p.a = 9; return p.a * 10 + Shared.a; }
void setFirst(inout uint x, inout uint y) { x = 5; }
void setBoth(inout Pair p, uint other) { p.a = 7; Pairs[other].b = 8; }
void setEach(inout Pair p, inout Pair q) { p.a = 5; q.b = 6; }

[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
  Shared.a = 1;
  Shared.b = 2;
  put(setThenRead(Shared));
  put(Shared.a);
  put(Shared.b);
  Shared.a = 1;
  setFirst(Shared.a, Shared.a);
  put(Shared.a);

  // The copy undoes the other write only where that is to the same element.
  setBoth(Pairs[zero + 1], zero);
  put(Pairs[1].a);
  put(Pairs[0].b);
  Pairs[0].b = 2;
  setBoth(Pairs[zero], zero);
  put(Pairs[0].b);
  put(Pairs[1].b);
  setEach(Pairs[zero], Pairs[zero + 1]);
  put(Pairs[0].a);
  put(Pairs[1].b);
}
