// Neighbors sample different textures, and each still finds its level: the
// coordinate moves two texels a pixel, which is level 1, or 2 with the bias.
// RUN: %render -DFIRST=Left
// RUN: %render -DFIRST=Lefts[0]
// RUN: %hlslspv -T ps_6_0 -E PSMain -DFIRST=Left %s | FileCheck --check-prefix=GRAD %s
// RUN: %hlslspv -T ps_6_0 -E PSMain -DFIRST=Lefts[0] %s | FileCheck --check-prefix=GRAD %s
// RUN: %hlslspv -T ps_6_0 -E uniformly -DFIRST=Left %s | FileCheck --check-prefix=BRANCH %s
// RUN: %render -DFIRST=Left -fspv-flatten-resource-arrays
// RUN: %hlslspv -T ps_6_0 -E PSMain -DFIRST=Left -fspv-flatten-resource-arrays %s | FileCheck --check-prefix=EACH %s
// EXEC: texture Lefts[0] size=4x4 mips=3 format=r32f = float 1*16 2*4 3
// EXEC: texture Left size=4x4 mips=3 format=r32f = float 1*16 2*4 3
// EXEC: texture Right size=4x4 mips=3 format=r32f = float 4*16 5*4 6
// EXEC: sampler Point
// EXEC: target C size=2x2 format=rgba32f
// EXEC: draw 3
// EXEC: expect C tolerance=0.01 = float 2 3 1 0  5 6 1 0  2 3 1 0  5 6 1 0

// EACH-NOT: OpSwitch
// A texture that is not chosen is not sampled.
// GRAD-NOT: OpImageSample
// GRAD: OpDPdx
// GRAD: OpSwitch
// GRAD: OpImageSampleExplicitLod {{.*}} Grad
// BRANCH: OpSwitch
// BRANCH: OpImageSampleImplicitLod
Texture2D<float> Left, Lefts[1], Right;
bool UseLeft;
SamplerState Point;

float4 VSMain(uint i : SV_VertexID) : SV_Position {
  return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
}

float4 PSMain(float4 position : SV_Position) : SV_Target {
  Texture2D<float> chosen = FIRST;
  if (position.x > 1)
    chosen = Right;
  float2 uv = position.xy / 2;
  return float4(chosen.Sample(Point, uv), chosen.SampleBias(Point, uv, 1),
                chosen.CalculateLevelOfDetailUnclamped(Point, uv), 0);
}

float uniformly(float2 uv : UV) : SV_Target {
  Texture2D<float> chosen = Right;
  if (UseLeft)
    chosen = Left;
  return chosen.Sample(Point, uv);
}
