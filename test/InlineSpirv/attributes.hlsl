// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --implicit-check-not=Int64 --implicit-check-not=Geometry --implicit-check-not=SPV_unused

// CHECK-DAG: OpCapability SampleMaskPostDepthCoverage
// CHECK-DAG: OpCapability StencilExportEXT
// CHECK-DAG: OpCapability DerivativeControl
// CHECK-DAG: OpExtension "SPV_KHR_post_depth_coverage"
// CHECK-DAG: OpExtension "SPV_on_a_field"
// CHECK-DAG: OpExtension "SPV_on_a_statement"
// CHECK: OpEntryPoint Fragment %main
// CHECK-DAG: OpExecutionMode %main PostDepthCoverage
// CHECK-DAG: OpExecutionMode %main EarlyFragmentTests
// CHECK-DAG: OpExecutionMode %main StencilRefReplacingEXT
// CHECK-DAG: OpDecorate %Stencil BuiltIn FragStencilRefEXT
// CHECK-DAG: OpDecorate %Sample BuiltIn SampleId
// CHECK-DAG: OpDecorate %Sample Flat
// CHECK-DAG: OpDecorate %in_var_COLOR Centroid
// CHECK-DAG: OpDecorate %Data Restrict
// CHECK-DAG: OpDecorateString %Data UserTypeGOOGLE "mine"
// CHECK: OpStore %Stencil

[[vk::ext_builtin_output(/* FragStencilRefEXT */ 5014)]] static int Stencil;
[[vk::ext_builtin_input(/* SampleId */ 18)]] static const int Sample;
[[vk::ext_decorate(/* Restrict */ 19), vk::ext_decorate_string(/* UserTypeGOOGLE */ 5636, "mine")]]
RWTexture2D<float> Data;

struct Marked {
  [[vk::ext_extension("SPV_on_a_field")]] float value;
};

[[vk::ext_capability(/* Geometry */ 2), vk::ext_extension("SPV_unused")]] void unused() {}

// A width is declared only if some type has it.
[[vk::ext_capability(/* DerivativeControl */ 51), vk::ext_capability(/* Int64 */ 11)]]
[[vk::ext_instruction(/* OpLoad */ 61)]] float get([[vk::ext_reference]] float place);

// A mode goes to the entry points that reach it, and only once.
void exportStencil(int value) {
  vk::ext_execution_mode(/* StencilRefReplacingEXT */ 5027);
  Stencil = value;
}

[[vk::ext_capability(/* SampleMaskPostDepthCoverage */ 4447)]]
[[vk::ext_extension("SPV_KHR_post_depth_coverage")]]
[[vk::spvexecutionmode(/* PostDepthCoverage */ 4446)]]
float4 main([[vk::ext_decorate(/* Centroid */ 16)]] float4 color : COLOR) : SV_Target {
  [[vk::ext_extension("SPV_on_a_statement")]] vk::ext_execution_mode(/* EarlyFragmentTests */ 9);
  exportStencil(1);
  exportStencil(Sample);
  Marked marked = {Data[uint2(0, 0)]};
  return color * get(marked.value);
}
