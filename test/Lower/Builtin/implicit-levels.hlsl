// Level N of Color is all N + 1, and of Depth all (N + 1) / 4.
// RUN: %render
// RUN: %render -DCOMBINED
// EXEC: texture Color size=4x4 mips=3 format=r32f = 1*16 2*4 3
// EXEC: texture Depth size=4x4 mips=3 format=d32f = 0.25*16 0.5*4 0.75
// EXEC: sampler Point
// EXEC: sampler Less compare=less
// EXEC: sampler Color
// EXEC: sampler Depth compare=less
// EXEC: target Sampled size=2x2
// EXEC: target Compared size=2x2
// EXEC: target Levels size=2x2
// EXEC: draw 3
// EXEC: expect Sampled = float 2 3 1 3
// EXEC: expect Compared = float 1 0 1 0
// EXEC: expect Levels tolerance=0.1 = float 1 1 2 4
#include "Inputs/textures.hlsli"
#include "Inputs/triangle.hlsli"

TEXTURE(2D)<float> Color;
TEXTURE(2D)<float> Depth;
SamplerState Point;
SamplerComparisonState Less;

void PSMain(float4 pixel : SV_Position, out float4 sampled : SV_Target0,
            out float4 compared : SV_Target1, out float4 levels : SV_Target2) {
  // A pixel spans two texels.
  const float2 at = pixel.xy / 2;
  sampled.x = Color.Sample(WITH(Point) at);
  sampled.y = Color.Sample(WITH(Point) at * 2, int2(1, 0));
  sampled.z = Color.SampleBias(WITH(Point) at, -1);
  sampled.w = Color.SampleBias(WITH(Point) at, 1);

  compared.x = Depth.SampleCmp(WITH(Less) at, 0.4);
  compared.y = Depth.SampleCmp(WITH(Less) at, 0.6);
  compared.z = Depth.SampleCmpBias(WITH(Less) at, 0.6, 1);
  compared.w = Depth.SampleCmpBias(WITH(Less) at, 0.4, -1);

  levels.x = Color.CalculateLevelOfDetail(WITH(Point) at);
  levels.y = Color.CalculateLevelOfDetailUnclamped(WITH(Point) at);
  levels.z = Color.CalculateLevelOfDetail(WITH(Point) at * 8);
  levels.w = Color.CalculateLevelOfDetailUnclamped(WITH(Point) at * 8);
}
