// Each texel holds its own place in memory.
// RUN: %execute
// EXEC: texture Line size=4 mips=2 format=r32f = 0..5
// EXEC: texture Lines size=2 layers=3 format=r32f = 0..5
// EXEC: texture Plane size=4x2 mips=2 format=r32f = 0..9
// EXEC: texture Planes size=2x2 layers=2 format=r32i = 0..7
// EXEC: texture Volume size=2x2x2 format=rg32ui = 0..15
// EXEC: texture Samples size=2x2 samples=4 format=rg32f = 6 7
// EXEC: buffer Typed format=rg32f = float 0..5
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

Texture1D<float> Line;
Texture1DArray<float> Lines;
Texture2D<float> Plane;
Texture2DArray<int> Planes;
Texture3D<uint2> Volume;
Texture2DMS<float2> Samples;
Buffer<float2> Typed;

[numthreads(1, 1, 1)]
void main() {
  put(Line[2]);                         // EXEC: 2
  put(Line.Load(int2(1, 1)));           // EXEC: 5
  put(Line.Load(int2(1, 0), 2));        // EXEC: 3
  put(Lines.Load(int3(1, 2, 0)));       // EXEC: 5
  put(Plane[uint2(2, 1)]);              // EXEC: 6
  put(Plane.mips[1][uint2(1, 0)]);      // EXEC: 9
  put(Plane.Load(int3(3, 0, 0), int2(-2, 1))); // EXEC: 5
  put(Planes[uint3(0, 1, 1)]);          // EXEC: 6
  put(Volume.Load(int4(1, 0, 1, 0)));   // EXEC: 10 11
  put(Samples.Load(int2(1, 1), 3));     // EXEC: 6 7
  put(Samples.sample[2][uint2(0, 1)].y); // EXEC: 7
  put(Samples[uint2(0, 0)].x);          // EXEC: 6
  put(Typed[2]);                        // EXEC: 4 5
  put(Typed.Load(1));                   // EXEC: 2 3
}
