// RUN: %execute -T cs_6_7
// EXEC: texture Line size=3 = 0..2
// EXEC: texture Plane size=2x1 = 0..7
// EXEC: texture Planes size=1x1 layers=2 = 0..3
// EXEC: texture Volume size=1x1x2 = 5 6
// EXEC: texture Flags size=2x1 format=r32ui = 0 7
// EXEC: texture Samples size=1x1 samples=4 = 1
// EXEC: buffer Typed = uint 0..3
// EXEC: expect Line = 0 10 3
// EXEC: expect Plane = 0 1 2 3  40 5 20 70
// EXEC: expect Planes = 0 1 -2 -3
// EXEC: expect Volume = 5 60
// EXEC: expect Flags = 1 7
// EXEC: expect Typed = uint 0 1 2 8
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

RWTexture1D<float> Line;
RWTexture2D<float4> Plane;
RWTexture2DArray<int2> Planes;
RWTexture3D<uint> Volume;
RWTexture2D<bool> Flags;
RWTexture2DMS<float> Samples;
RWBuffer<uint> Typed;

[numthreads(1, 1, 1)]
void main() {
  Line[1] = 10;
  put(Line[2]++); // EXEC: 2
  Plane[uint2(1, 0)].zx = float2(20, 40);
  Plane[uint2(1, 0)][v(3)] *= 10;
  Planes[uint3(0, 0, 1)] = -Planes.Load(int3(0, 0, 1));
  Volume[uint3(0, 0, 1)] *= 10;
  Flags[uint2(0, 0)] = Flags[uint2(1, 0)];
  Typed[3] = Typed.Load(2) * 4;

  Samples.sample[2][uint2(0, 0)] = 9;
  put(Samples.Load(int2(0, 0), 2)); // EXEC: 9
  put(Samples[uint2(0, 0)]);        // EXEC: 1
}
