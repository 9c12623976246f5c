// A choice within one descriptor array is a choice of index.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --implicit-check-not=OpSwitch
// CHECK: OpDecorate [[INDEX:%.+]] NonUniform
// CHECK: [[INDEX]] = OpCopyObject %uint
// CHECK: OpAccessChain {{.*}} %Textures [[INDEX]]
// CHECK: OpImageSampleImplicitLod
Texture2D Textures[4];
SamplerState Point;

float4 main(float2 uv : UV) : SV_Target {
  Texture2D chosen = Textures[1];
  if (uv.x > 0.5)
    chosen = Textures[3];
  return chosen.Sample(Point, uv);
}
