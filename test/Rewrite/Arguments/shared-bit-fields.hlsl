// A parameter has all its bits until it is written back to a bit-field.
// RUN: %execute
// EXEC: buffer Stored = uint 0
// EXEC: expect Out = uint 300 12 301 13 28 12
#include "../Inputs/tickets.hlsli"
struct Bits { uint low : 4, high : 4; };
groupshared Bits Packed;
RWStructuredBuffer<Bits> Stored;

uint setThenRead(out uint x) { x = 300; return x; }
uint assign(out uint x) { return x = 301; }
uint add(inout uint x) { return x += 16; }
uint passOn(inout uint x) { return add(x); }

[numthreads(1, 1, 1)] void main() {
  Packed = (Bits)0;
  put(setThenRead(Packed.low));
  put(Packed.low);
  put(assign(Stored[0].high));
  put(Stored[0].high);
  put(passOn(Packed.low));
  put(Packed.low);
}
