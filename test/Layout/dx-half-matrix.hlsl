// D3D counts four bytes for each scalar in the last vector of a 16-bit matrix.
// RUN: %hlslspv -T ps_6_2 -enable-16bit-types -fvk-use-dx-layout %s -Fo %t.spv --print-layout | FileCheck %s
// RUN: %hlslspv -T ps_6_2 -enable-16bit-types -fvk-use-dx-layout %s -Fo %t.spv -fvk-portable-layout
cbuffer Constants {
  half4x4 full;
  half a; // CHECK: {{^ +}}64 {{.*}} a{{$}}
  half2x1 column; // CHECK: {{^ +}}66 {{.*}} column
  half b; // CHECK: {{^ +}}74 {{.*}} b{{$}}
  half c;
  half1x1 single; // CHECK: {{^ +}}80 {{.*}} single
  row_major half2x3 list[2];
  half d; // CHECK: {{^ +}}156 {{.*}} d{{$}}
};
float4 main() : SV_Target { return a + b + d + single + list[1]._23; }
