// A location has one kind of interpolation, so only values of that kind share it.
// RUN: %render -pack-optimized
// RUN: %hlslspv -T ps_6_0 -E PSMain -pack-optimized %s | FileCheck %s
// CHECK-DAG: OpDecorate %in_var_Y Location 0
// CHECK-DAG: OpDecorate %in_var_COUNT Location 1
// CHECK-DAG: OpDecorate %in_var_SIGNED Location 1
// CHECK-DAG: OpDecorate %in_var_FIRST Location 2
// CHECK-DAG: OpDecorate %in_var_SCREEN Location 3

// EXEC: target C size=1x1
// EXEC: draw 3
// EXEC: expect C tolerance=1e-3 = float 0 5 0 -1
struct Varyings {
  float4 position : SV_Position;
  float x : X;
  uint count : COUNT;
  float y : Y;
  nointerpolation float first : FIRST;
  noperspective float screen : SCREEN;
  nointerpolation int signedCount : SIGNED;
};

Varyings VSMain(uint id : SV_VertexID) {
  float2 p = float2(id == 1 ? 3 : -1, id == 2 ? 3 : -1);
  Varyings v = {float4(p, 0, 1), p.x, 7, p.y, p.x, p.y, -2};
  return v;
}

float4 PSMain(Varyings v) : SV_Target {
  return float4(v.x, v.count + v.signedCount, v.y + v.screen, v.first);
}
