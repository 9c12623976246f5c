// RUN: %hlslspv -T ps_6_4 -fspv-target-env=vulkan1.1 -fspv-preserve-interface %s | FileCheck %s

// CHECK-DAG: OpExecutionMode %main EarlyFragmentTests
// CHECK-DAG: OpExecutionMode %main DepthReplacing
// CHECK-DAG: OpExecutionMode %main DepthLess
// CHECK-DAG: OpDecorate [[SAMPLE:%.+]] BuiltIn SampleId
// CHECK-DAG: OpDecorate [[SAMPLE]] Flat
// CHECK-DAG: BuiltIn ViewIndex
// CHECK-DAG: BuiltIn ShadingRateKHR
// CHECK-DAG: BuiltIn BaryCoordKHR
// CHECK-DAG: BuiltIn BaryCoordNoPerspKHR
// CHECK-DAG: BuiltIn FragStencilRefEXT
// CHECK-DAG: OpDecorate [[COVERED:%.+]] BuiltIn FullyCoveredEXT
// CHECK-DAG: OpDecorate [[MASK:%.+]] BuiltIn SampleMask
// CHECK-DAG: OpDecorate %in_var_A Centroid
// CHECK-DAG: OpDecorate %in_var_A NoPerspective
// CHECK-DAG: OpDecorate %in_var_B Sample
// CHECK-DAG: OpDecorate %in_var_C Flat
// CHECK-DAG: OpDecorate %out_var_SV_Target1 Location 0
// CHECK-DAG: OpDecorate %out_var_SV_Target1 Index 1
// CHECK-DAG: [[COVERED]] = OpVariable %_ptr_Input_bool Input
// CHECK-DAG: [[MASK]] = OpVariable %_ptr_Output__arr_uint_uint_1 Output
// CHECK: OpIsHelperInvocationEXT

struct Member {
  float c : C;
};

[earlydepthstencil]
void main(uint index : SV_SampleIndex, uint view : SV_ViewID,
          uint rate : SV_ShadingRate, uint covered : SV_InnerCoverage,
          float3 weights : SV_Barycentrics0,
          noperspective float3 screen : SV_Barycentrics1,
          centroid noperspective float a : A, sample float b : B,
          nointerpolation Member inherits,
          [[vk::builtin("HelperInvocation")]] bool helper : HELPER,
          out float depth : SV_DepthLessEqual, out uint mask : SV_Coverage,
          out uint stencil : SV_StencilRef,
          [[vk::location(0)]] out float4 color : SV_Target0,
          [[vk::location(0), vk::index(1)]] out float4 blend : SV_Target1) {
  depth = a;
  mask = stencil = covered;
  color = blend = helper;
}
