// D3D puts a cbuffer's other variables behind all those with `packoffset`.
// RUN: %hlslspv -T ps_6_0 -fvk-use-dx-layout %s -Fo %t.spv --print-layout -verify | FileCheck %s
// CHECK: {{^ +}}32 {{.*}} placed
// CHECK: {{^ +}}36 {{.*}} loose
cbuffer Constants {
  float loose; // expected-warning {{'loose' is at offset 36, as on Direct3D; dxc -spirv puts it at 0}}
  float placed : packoffset(c2);
};
float main() : SV_Target { return loose + placed; }
