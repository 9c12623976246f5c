// Each texel holds its own place in memory.
// RUN: %execute
// RUN: %execute -DCOMBINED
// EXEC: texture Line size=4 format=r32f = 0..3
// EXEC: texture Plane size=4x4 mips=3 format=r32f = 0..20
// EXEC: texture Planes size=2x1 layers=2 format=rg32f = 0..7
// EXEC: texture Volume size=2x2x2 format=r32f = 0..7
// EXEC: texture Cube size=1x1 format=r32f = 0..5
// EXEC: sampler Point
// EXEC: sampler Linear filter=linear
// EXEC: sampler Line filter=linear
// EXEC: sampler Plane
// EXEC: sampler Planes
// EXEC: sampler Volume
// EXEC: sampler Cube
// EXEC: expect Out = float
#include "Inputs/put.hlsli"
#include "Inputs/textures.hlsli"

TEXTURE(1D)<float> Line;
TEXTURE(2D)<float> Plane;
TEXTURE(2DArray)<float2> Planes;
TEXTURE(3D)<float> Volume;
TEXTURE(Cube)<float> Cube;
SamplerState Point, Linear;

[numthreads(1, 1, 1)]
void main() {
  const float2 at = v(float2(0.6, 0.3));
  put(Line.SampleLevel(WITH(Linear) 0.5, 0));                  // EXEC: 1.5
  put(Plane.SampleLevel(WITH(Point) at, 0));                   // EXEC: 6
  put(Plane.SampleLevel(WITH(Point) at, 1));                   // EXEC: 17
  put(Plane.SampleLevel(WITH(Point) at, 0, int2(-1, 2)));      // EXEC: 13
  put(Planes.SampleLevel(WITH(Point) float3(at, 1), 0));       // EXEC: 6 7
  put(Volume.SampleLevel(WITH(Point) float3(at, 0.9), 0));     // EXEC: 5
  put(Cube.SampleLevel(WITH(Point) float3(0.1, -1, 0.2), 0));  // EXEC: 3

  // A step of two texels selects level 1.
  const float2 dx = float2(0.5, 0), dy = float2(0, 0.5);
  put(Plane.SampleGrad(WITH(Point) at, dx, dy));                // EXEC: 17
  put(Plane.SampleGrad(WITH(Point) at, dx, dy, int2(-1, 1)));   // EXEC: 18
}
