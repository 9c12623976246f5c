// Several entry points, and the kinds of resource that the compute scene lacks.
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.3 %s -Fo %t.spv -Fre %t.json
// RUN: %python %S/Inputs/validate.py %root/docs/reflection.schema.json %t.json | FileCheck %s

// CHECK: {name: shade, stage: pixel, inputs: [{name: in.var.UV, semantic: UV, semanticIndex: 0, type: float2, location: 0}], outputs: [{name: out.var.SV_Target, semantic: SV_Target, semanticIndex: 0, type: float4, location: 0}]}
// CHECK: {name: sized, stage: compute, workgroupSize: [32, 2, 1], workgroupSizeIds: [3, null, null],
// CHECK: {name: albedo, {{.*}} COMBINED_IMAGE_SAMPLER, set: 0, binding: 9, {{.*}} used: true}
// CHECK: {name: albedoSampler, {{.*}} COMBINED_IMAGE_SAMPLER, set: 0, binding: 9, {{.*}} used: true}
// CHECK: {name: previous, {{.*}} INPUT_ATTACHMENT, {{.*}} inputAttachment: 2,
// CHECK: {name: texels, {{.*}} UNIFORM_TEXEL_BUFFER
// CHECK: {name: written, {{.*}} STORAGE_TEXEL_BUFFER
// CHECK: {name: canvas, {{.*}} STORAGE_IMAGE
// CHECK: {name: scene, {{.*}} ACCELERATION_STRUCTURE_KHR
// CHECK: {name: ResourceDescriptorHeap, type: Buffer<float4>, {{.*}} count: 0, {{.*}} used: true}
// CHECK: shaderRecords {name: record, type: ConstantBuffer<Derived>, used: false,
// CHECK: {name: farthest, type: float, id: 4, default: inf}
// CHECK: structs {name: , base: true, offset: 0, type: Base, size: 8, struct: 1}
struct Base { double time; };
struct Derived : Base { float scale; };

[[vk::combinedImageSampler, vk::binding(9)]] Texture2D albedo;
[[vk::combinedImageSampler, vk::binding(9)]] SamplerState albedoSampler;
[[vk::input_attachment_index(2)]] SubpassInput previous;
Buffer<float4> texels;
RWBuffer<float4> written;
RWTexture2D<float4> canvas;
RaytracingAccelerationStructure scene;
[[vk::shader_record_ext]] ConstantBuffer<Derived> record;
[[vk::constant_id(3)]] const uint width = 32;
[[vk::constant_id(4)]] const float farthest = 1.#INF;

[shader("pixel")]
float4 shade(float2 uv : UV) : SV_Target {
  Buffer<float4> tint = ResourceDescriptorHeap[0];
  return albedo.Sample(albedoSampler, uv) * tint[0];
}

[shader("compute")]
[numthreads(width, 2, 1)]
void sized() {}
