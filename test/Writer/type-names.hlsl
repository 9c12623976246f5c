// Opaque types have DXC's names, which SPIRV-Reflect gives as `type_name`.
// RUN: %hlslspv -T ps_6_5 -fspv-target-env=vulkan1.2 %s | FileCheck %s
// CHECK-DAG: OpName %type_1d_image "type.1d.image"
// CHECK-DAG: OpName %type_2d_image "type.2d.image"
// CHECK-DAG: OpName %type_2d_image_array "type.2d.image.array"
// CHECK-DAG: OpName %type_3d_image "type.3d.image"
// CHECK-DAG: OpName %type_cube_image "type.cube.image"
// CHECK-DAG: OpName %type_buffer_image "type.buffer.image"
// CHECK-DAG: OpName %type_subpass_image "type.subpass.image"
// CHECK-DAG: OpName %type_sampler "type.sampler"
// CHECK-DAG: OpName %type_sampled_image "type.sampled.image"
// CHECK-DAG: OpName %accelerationStructureNV "accelerationStructureNV"
// CHECK-DAG: OpName %rayQueryKHR "rayQueryKHR"
Texture1D Ramp;
Texture2D Albedo;
Texture2DArray Layers;
RWTexture3D<float4> Volume;
TextureCube Sky;
Buffer<float4> Texels;
[[vk::input_attachment_index(0)]] SubpassInput Earlier;
SamplerState Linear;
RaytracingAccelerationStructure Scene;

float4 main(float3 at : AT) : SV_Target {
  RayQuery<RAY_FLAG_NONE> search;
  search.TraceRayInline(Scene, 0, 255, (RayDesc)0);
  return Ramp[0] + Albedo.Sample(Linear, at.xy) + Layers[at] + Volume[at] +
         Sky.Sample(Linear, at) + Texels[0] + Earlier.SubpassLoad() + search.Proceed();
}
