// A texel is read before the call and written after it.
// RUN: %execute
// EXEC: texture Image size=2x1 format=r32ui = uint 4 6
// EXEC: expect Out = uint 54 5 6
#include "../Inputs/tickets.hlsli"
RWTexture2D<uint> Image;
uint bump(inout uint x) { ++x; return x * 10 + Image[uint2(0, 0)]; }

[numthreads(1, 1, 1)] void main() {
  put(bump(Image[uint2(take() - 1, 0)]));
  put(Image[uint2(0, 0)]);
  put(Image[uint2(1, 0)]);
}
