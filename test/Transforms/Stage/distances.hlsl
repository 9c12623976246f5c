// Clip distances share one array, in the order of their indices.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s | FileCheck %s
// RUN: %render

// CHECK-DAG: OpDecorate [[CLIP:%.+]] BuiltIn ClipDistance
// CHECK-DAG: OpDecorate [[CULL:%.+]] BuiltIn CullDistance
// CHECK-DAG: [[CLIP]] = OpVariable %_ptr_Output__arr_float_uint_3 Output
// CHECK-DAG: [[CULL]] = OpVariable %_ptr_Output__arr_float_uint_1 Output

// The left pixel is clipped.
// EXEC: target C size=2x1 = float 9 9 9 9
// EXEC: draw 3
// EXEC: expect C tolerance=1e-4 = float 9 9 9 9  2 3 0.5 1

struct Varyings {
  float4 position : SV_Position;
  float late : SV_ClipDistance4;
  float cull : SV_CullDistance;
  float2 early : SV_ClipDistance1;
};

Varyings VSMain(uint id : SV_VertexID) {
  float2 p = float2(id == 1 ? 3 : -1, id == 2 ? 3 : -1);
  Varyings v = {float4(p, 0, 1), p.x, 1, float2(2, 3)};
  return v;
}

float4 PSMain(float2 early : SV_ClipDistance1, float late : SV_ClipDistance4)
    : SV_Target {
  return float4(early, late, 1);
}
