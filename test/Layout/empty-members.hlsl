// An empty member that another covers moves to the end, and moves no other.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 %s -fvk-use-dx-layout | FileCheck %s
struct Empty {};

// CHECK-DAG: OpMemberDecorate %type__Globals 0 Offset 0
// CHECK-DAG: OpMemberDecorate %type__Globals 1 Offset 16
float4 first;
Empty placed : register(c0);

// CHECK-DAG: OpMemberDecorate %type_Packed 0 Offset 0
// CHECK-DAG: OpMemberDecorate %type_Packed 1 Offset 0
// CHECK-DAG: OpMemberDecorate %type_Packed 2 Offset 48
// CHECK-DAG: OpMemberDecorate %type_Packed 3 Offset 32
cbuffer Packed {
  Empty before : packoffset(c0);
  float4 pair[2] : packoffset(c0);
  Empty inside : packoffset(c1);
  float4 last : packoffset(c2);
};

float4 main() : SV_Target { return first + pair[1] + last; }
