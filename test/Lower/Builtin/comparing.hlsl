// RUN: %execute -T cs_6_8
// RUN: %execute -T cs_6_8 -DCOMBINED
// EXEC: texture Depth size=2x2 mips=2 format=d32f = 0.1 0.3 0.5 0.7  0.9
// EXEC: sampler Less compare=less
// EXEC: sampler Depth compare=less
// EXEC: expect Out = float
#include "Inputs/put.hlsli"
#include "Inputs/textures.hlsli"

TEXTURE(2D)<float> Depth;
SamplerComparisonState Less;

[numthreads(1, 1, 1)]
void main() {
  const float2 at = v(float2(0.75, 0.25));
  put(Depth.SampleCmpLevelZero(WITH(Less) at, 0.2));             // EXEC: 1
  put(Depth.SampleCmpLevelZero(WITH(Less) at, 0.4));             // EXEC: 0
  put(Depth.SampleCmpLevelZero(WITH(Less) at, 0.4, int2(0, 1))); // EXEC: 1
  put(Depth.SampleCmpLevel(WITH(Less) at, 0.8, 0));              // EXEC: 0
  put(Depth.SampleCmpLevel(WITH(Less) at, 0.8, 1));              // EXEC: 1
  put(Depth.SampleCmpGrad(WITH(Less) at, 0.8, float2(0.1, 0), float2(0, 0.1))); // EXEC: 0
  put(Depth.SampleCmpGrad(WITH(Less) at, 0.8, float2(1, 0), float2(0, 1)));     // EXEC: 1

  // From the lower left, counterclockwise.
  put(Depth.GatherCmp(WITH(Less) float2(0.5, 0.5), 0.6));    // EXEC: 0 1 0 0
  put(Depth.GatherCmpRed(WITH(Less) float2(0.5, 0.5), 0.2)); // EXEC: 1 1 1 0

  // These offsets reach 0.1, 0.7, 0.7 and 0.3.
  const float2 middle = 0.5;
  const int2 up = v(int2(0, -1));
  put(Depth.GatherCmp(WITH(Less) middle, 0.6, up, int2(0, 0), int2(0, 1), int2(1, 0)));    // EXEC: 0 1 1 0
  put(Depth.GatherCmpRed(WITH(Less) middle, 0.2, up, int2(0, 0), int2(0, 1), int2(1, 0))); // EXEC: 0 1 1 1
}
