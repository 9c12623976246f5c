// An attribute is traced to its input through copies, members, elements and swizzles.
// RUN: %render
// RUN: %hlslspv -T ps_6_1 -E AtVertex %s | FileCheck %s

// One pixel covers x and y from -1 to 1, so a sixteenth of it is 1/8. Only the
// low four bits of an offset count: 15 is -1.
// EXEC: target C size=1x1
// EXEC: target Elements size=1x1
// EXEC: draw 3
// EXEC: expect C tolerance=1e-3 = float -0.125 0.5 0 0
// EXEC: expect Elements tolerance=1e-3 = float 1.5 -0.375 1 0

struct Varyings {
  float4 position : SV_Position;
  float2 place : PLACE;
  float2 scaled[2] : SCALED;
  uint one : ONE;
};

Varyings VSMain(uint id : SV_VertexID) {
  float2 p = float2(id == 1 ? 3 : -1, id == 2 ? 3 : -1);
  Varyings v = {float4(p, 0, 1), p, 2 * p, 3 * p, 1};
  return v;
}

float2 shifted(Varyings v) {
  return EvaluateAttributeSnapped(v.place.yx, int2(4, 15));
}

float4 PSMain(Varyings v, out float4 elements : SV_Target1) : SV_Target {
  elements = float4(EvaluateAttributeSnapped(v.scaled[v.one], int2(4, 15)),
                    EvaluateAttributeSnapped(v.scaled[0].x, int2(4, 0)), 0);
  return float4(shifted(v), EvaluateAttributeCentroid(v.place.x),
                EvaluateAttributeAtSample(v.place.y, 0));
}

// CHECK: OpDecorate %in_var_COLOR PerVertexKHR
// CHECK: OpDecorate %in_var_TINT PerVertexKHR
// CHECK: %in_var_COLOR = OpVariable %_ptr_Input__arr_v3float_uint_3 Input
// CHECK-DAG: OpAccessChain %_ptr_Input_v3float %in_var_COLOR %{{u?}}int_0
// CHECK-DAG: OpAccessChain %_ptr_Input_v3float %in_var_COLOR %{{u?}}int_2
float3 AtVertex(nointerpolation float3 color : COLOR, nointerpolation float tint : TINT) : SV_Target {
  return color * tint + GetAttributeAtVertex(color, 2);
}
