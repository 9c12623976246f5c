// A loop is unrolled, at any level, where that makes an offset constant.
// RUN: %hlslspv -T ps_6_0 -O0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
// CHECK-NOT: OpLoopMerge
// CHECK-COUNT-3: OpImageSampleImplicitLod {{.*}} ConstOffset
Texture2D Color;
SamplerState Point;

float4 tap(float2 uv, int x) { return Color.Sample(Point, uv, int2(x, 1)); }

float4 main(float2 uv : UV) : SV_Target {
  float4 sum = 0;
  for (int x = -1; x <= 1; ++x)
    sum += tap(uv, x);
  return sum;
}
