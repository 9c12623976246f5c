// Explicit places first; the rest take the lowest free numbers, used or not.
// RUN: %hlslspv -T ps_6_0 %s -fspv-preserve-bindings | FileCheck %s
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --check-prefix=USED --implicit-check-not=Binding
// RUN: %hlslspv -T ps_6_0 %s -fspv-preserve-bindings -fvk-t-shift 10 0 -fvk-s-shift 20 all \
// RUN:   -fvk-u-shift 30 0 -fvk-auto-shift-bindings | FileCheck %s --check-prefix=SHIFT
// RUN: %hlslspv -T ps_6_0 %s -fspv-preserve-bindings -auto-binding-space 5 \
// RUN:   -fvk-bind-globals 9 4 | FileCheck %s --check-prefix=SPACE

// CHECK-DAG: %unplaced Binding 1{{$}}
// SHIFT-DAG: %unplaced Binding 11{{$}}
// SPACE-DAG: %unplaced DescriptorSet 5
Texture2D unplaced;
// CHECK-DAG: %byRegister Binding 0
// SHIFT-DAG: %byRegister Binding 10
Texture2D byRegister : register(t0);
// CHECK-DAG: %inSpace DescriptorSet 2
// CHECK-DAG: %inSpace Binding 3{{$}}
// SHIFT-DAG: %inSpace Binding 23
SamplerState inSpace : register(s3, space2);
// CHECK-DAG: %byAttribute Binding 2{{$}}
// SHIFT-DAG: %byAttribute Binding 2{{$}}
[[vk::binding(2)]] RWBuffer<float> byAttribute : register(u7);
// CHECK-DAG: %_Globals Binding 3{{$}}
// USED: %_Globals Binding 3{{$}}
// SPACE-DAG: %_Globals DescriptorSet 4
// SPACE-DAG: %_Globals Binding 9
float4 loose;
// CHECK-DAG: %queue Binding 4
// CHECK-DAG: %counter_var_queue Binding 5
// SHIFT-DAG: %queue Binding 30
AppendStructuredBuffer<uint> queue;
// CHECK-DAG: %inside Binding 6
// CHECK-DAG: %Block Binding 7
cbuffer Block {
  float member;
  Texture2D inside;
};

float4 main() : SV_Target { return loose; }
