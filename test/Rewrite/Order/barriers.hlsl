// A read of groupshared memory stays on its side of a barrier, also through a parameter.
// RUN: %execute
// EXEC: expect Out = uint 15 0 15
#include "../Inputs/tickets.hlsli"
groupshared uint Slots[2];

uint change(uint t, uint value) {
  GroupMemoryBarrierWithGroupSync();
  Slots[t] = value;
  GroupMemoryBarrierWithGroupSync();
  return value;
}
uint wait() {
  GroupMemoryBarrierWithGroupSync();
  return 0;
}
uint neighbour(inout uint slots[2], uint t) { return slots[1 - t] + wait(); }

[numthreads(2, 1, 1)] void main(uint t : SV_GroupIndex) {
  change(t, 1);
  Out[t * 2] = Slots[1 - t] * 10 + change(t, 5);
  Out[t * 2] += neighbour(Slots, t) - 5;
  Slots[t] = 0;
}
