// As in `dxc -spirv`, a declaration's first register counts, whichever stage it names.
// RUN: %hlslspv -T ps_6_0 -Wno-ignored-attributes %s | FileCheck %s
// CHECK-DAG: OpDecorate %OtherStage Binding 3
// CHECK-DAG: OpDecorate %OtherProfile Binding 4
// CHECK-DAG: OpDecorate %OtherProfile DescriptorSet 2
// CHECK-DAG: OpDecorate %Several Binding 5
// CHECK-DAG: OpDecorate %Library Binding 7
// CHECK-DAG: OpDecorate %OnlySpace DescriptorSet 1
// CHECK-DAG: OpMemberDecorate %type__Globals 0 Offset 32
Texture2D OtherStage : register(vs, t3);
Texture2D OtherProfile : register(vs_4_0_level_9_1, t4, space2);
Texture2D Several : register(vs, t5) : register(ps, t6);
Texture2D Library : register(lib_6_3, t7);
Texture2D OnlySpace : register(cs, space1);
float4 Tint : register(vs, c2) : register(ps, c5);

float4 main() : SV_Target {
  uint2 at = 0;
  return OtherStage[at] + OtherProfile[at] + Several[at] + Library[at] + OnlySpace[at] + Tint;
}
