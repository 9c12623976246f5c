// Reflection libraries know blocks by these names and decorations.
// RUN: %hlslspv -T ps_6_0 %s -fspv-preserve-bindings | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %hlslspv -T ps_6_0 %s -fspv-preserve-bindings -fspv-target-env=vulkan1.2 -fspv-reflect \
// RUN:   | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %hlslspv -T ps_6_0 %s -DVIEW | FileCheck %s --check-prefix=VIEW
struct Light { float3 color; };

// CHECK-DAG: OpName %type_Frame "type.Frame"
// CHECK-DAG: OpMemberName %type_Frame 0 "time"
// CHECK-DAG: OpDecorate %type_Frame Block
cbuffer Frame { float time; };
// CHECK-DAG: "type.$Globals"
float loose;
// CHECK-DAG: "type.ConstantBuffer.Light"
ConstantBuffer<Light> sun;
// CHECK-DAG: "type.PushConstant.Light"
#ifdef VIEW
// VIEW-NOT: type.PushConstant
// VIEW: %pushed = OpVariable %_ptr_PushConstant_type_ConstantBuffer_Light
[[vk::push_constant]] ConstantBuffer<Light> pushed;
#else
[[vk::push_constant]] Light pushed;
#endif
// CHECK-DAG: "type.StructuredBuffer.v4float"
// CHECK-DAG: OpMemberDecorate %type_StructuredBuffer_v4float 0 NonWritable
// OLD-DAG: OpDecorate %type_StructuredBuffer_v4float BufferBlock
// NEW-DAG: OpDecorate %type_StructuredBuffer_v4float Block
// NEW-DAG: %points UserTypeGOOGLE "structuredbuffer:<float4>"
StructuredBuffer<float4> points;
// CHECK-DAG: "type.RWByteAddressBuffer"
// CHECK-DAG: OpDecorate %bytes Coherent
globallycoherent RWByteAddressBuffer bytes;
// CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Rgba8
// NEW-DAG: %image UserTypeGOOGLE "rwtexture2d:<unorm float4>"
[[vk::image_format("rgba8")]] RWTexture2D<unorm float4> image;

float3 main() : SV_Target { return pushed.color; }
