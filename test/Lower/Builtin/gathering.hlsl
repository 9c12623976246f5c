// Channel c of texel (x, y) is 16y + 4x + c. A gather goes counterclockwise
// from the lower left.
// RUN: %execute
// RUN: %execute -DFOLD
// RUN: %execute -DCOMBINED
// EXEC: texture Plane size=4x4 = 0..63
// EXEC: texture Whole size=2x2 format=r32i = -1 -2 -3 -4
// EXEC: sampler Point
// EXEC: sampler Plane
// EXEC: sampler Whole
// EXEC: expect Out = float
#include "Inputs/put.hlsli"
#include "Inputs/textures.hlsli"

TEXTURE(2D)<float4> Plane;
TEXTURE(2D)<int> Whole;
SamplerState Point;

[numthreads(1, 1, 1)]
void main() {
  const float2 at = 0.25;
  put(Plane.Gather(WITH(Point) at));       // EXEC: 16 20 4 0
  put(Plane.GatherRed(WITH(Point) at));    // EXEC: 16 20 4 0
  put(Plane.GatherGreen(WITH(Point) at));  // EXEC: 17 21 5 1
  put(Plane.GatherBlue(WITH(Point) at));   // EXEC: 18 22 6 2
  put(Plane.GatherAlpha(WITH(Point) at));  // EXEC: 19 23 7 3
  put(Whole.Gather(WITH(Point) 2 * at));   // EXEC: -3 -4 -2 -1
  put(Plane.GatherRed(WITH(Point) at, v(int2(2, 1)))); // EXEC: 40 44 28 24

  // With four offsets, each component has its own, as in D3D.
  put(Plane.GatherGreen(WITH(Point) at, v(int2(0, 0)), int2(1, 0), int2(0, 2), int2(2, 2)));
  // EXEC: 17 25 37 41
  put(Plane.GatherGreen(WITH(Point) at, int2(0, 0), int2(1, 0), int2(0, 2), int2(2, 2)));
  // EXEC: 17 25 37 41
  const int2 first = v(int2(0, 0));
  put(Plane.Gather(WITH(Point) at, first, int2(1, 0), int2(0, 2), int2(2, 2)));      // EXEC: 16 24 36 40
  put(Plane.GatherBlue(WITH(Point) at, first, int2(1, 0), int2(0, 2), int2(2, 2)));  // EXEC: 18 26 38 42
  put(Plane.GatherAlpha(WITH(Point) at, first, int2(1, 0), int2(0, 2), int2(2, 2))); // EXEC: 19 27 39 43
}
