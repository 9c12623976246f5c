// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
// CHECK: [[TYPE:%.+]] = OpTypeImage %float SubpassData {{[0-2]}} 0 1 2 Unknown
[[vk::input_attachment_index(0)]] SubpassInputMS<float4> Earlier;

// CHECK: [[IMAGE:%.+]] = OpLoad [[TYPE]] %Earlier
// CHECK: OpImageRead %v4float [[IMAGE]] {{%.+}} Sample %int_3
float4 main() : SV_Target { return Earlier.SubpassLoad(3); }
