// A texture and a sampler at one binding become one descriptor.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --implicit-check-not=OpTypeSampler
// RUN: %hlslspv -T ps_6_0 %s -E Alone -Fo %t.spv -verify

// CHECK: OpDecorate %albedo Binding 3
// CHECK: OpTypeSampledImage
// CHECK: OpImageSampleImplicitLod
// CHECK: OpImage %
// CHECK: OpImageFetch
[[vk::combinedImageSampler]] [[vk::binding(3)]] Texture2D albedo;
[[vk::combinedImageSampler]] [[vk::binding(3)]] SamplerState albedoSampler;
Texture2D plain : register(t4);
// expected-error@+1 {{the combined sampler 'alone' needs a texture with 'vk::combinedImageSampler' at set 0, binding 4}}
[[vk::combinedImageSampler]] SamplerState alone : register(s4);

float4 main(float2 uv : UV) : SV_Target {
  return albedo.Sample(albedoSampler, uv) + albedo.Load(0);
}

float4 Alone(float2 uv : UV) : SV_Target {
  return plain.Sample(alone, uv);
}
