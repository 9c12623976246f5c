// A swizzle or a bit-field of shared memory is a reference too. Its function keeps one set of statics.
// RUN: %execute
// EXEC: expect Out = uint 1 7 3 2 6 9 1
#include "../Inputs/tickets.hlsli"
struct Bits { uint low : 4, high : 4; };
groupshared Bits Packed;
groupshared uint4 Lanes;

void setFirst(inout uint2 v) {
  static uint calls = take();
  v.x = calls++;
}
void triple(inout uint x) { x *= 3; }

[numthreads(1, 1, 1)] void main() {
  Lanes = uint4(5, 7, 3, 4);
  setFirst(Lanes.xy);
  setFirst(Lanes.wz);
  for (uint i = 0; i < 4; ++i)
    put(Lanes[i]);
  Packed.low = 6;
  Packed.high = 3;
  triple(Packed.high);
  put(Packed.low);
  put(Packed.high);
  put(Ticket);
}
