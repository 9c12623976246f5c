// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s

// CHECK-DAG: OpMemberDecorate %type__Globals 1 RelaxedPrecision
// CHECK-DAG: OpMemberDecorateString %type_Settings 0 UserSemantic "gain"
// CHECK-DAG: OpDecorate %Scale RelaxedPrecision
float Exact;
[[vk::ext_decorate(/* RelaxedPrecision */ 0)]] float Rough : ROUGHNESS;
cbuffer Settings {
  [[vk::ext_decorate_string(/* UserSemantic */ 5635, "gain")]] float Gain;
}
[[vk::constant_id(0), vk::ext_decorate(0)]] const float Scale = 1;

float main() : SV_Target { return (Exact + Rough + Gain) * Scale; }
