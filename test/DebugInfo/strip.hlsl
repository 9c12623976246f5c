// -Qstrip_debug outranks every flag that asks for debug information, wherever it stands.
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1 %s -Fo %t.plain.spv
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1 -Zi -Qstrip_debug %s -Fo - | cmp - %t.plain.spv
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1 /Qstrip_debug -Qembed_debug \
// RUN:   -fspv-debug=vulkan-with-source -fspv-debug=tool %s -Fo - | cmp - %t.plain.spv
// RUN: not grep Unannounced %t.plain.spv
// RUN: %hlslspv -T ps_6_0 -Zi %s -Fo - | grep Unannounced

// The names that reflection libraries read stay.
// RUN: %hlslspv -T ps_6_0 -Zi -Qstrip_debug %s | FileCheck %s
// CHECK: OpName %Tint "Tint"
cbuffer Tint { float4 tint; };
float4 main() : SV_Target { return tint; }
