// An array of resources of any size can be passed to a parameter without one.
// RUN: %execute -T cs_6_0
// EXEC: buffer First = uint 10
// EXEC: buffer Second = uint 20
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"

StructuredBuffer<uint> First, Second;

uint read(StructuredBuffer<uint> list[], uint i) { return list[i][0]; }
[noinline] uint forward(StructuredBuffer<uint> list[], uint i) { return read(list, i); }
uint exact(StructuredBuffer<uint> list[]) { return 1; }
uint exact(StructuredBuffer<uint> list[2]) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  StructuredBuffer<uint> two[2] = {First, Second};
  StructuredBuffer<uint> three[3] = {Second, Second, First};
  put(read(two, 1));         // EXEC: 20
  put(forward(three, 2));    // EXEC: 10
  put(forward(two, v(1)));   // EXEC: 20
  put(exact(two));           // EXEC: 2
  put(exact(three));         // EXEC: 1
}
