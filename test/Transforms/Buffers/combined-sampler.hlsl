// A texture and a sampler at one binding become one descriptor.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --implicit-check-not=OpTypeSampler
// RUN: %hlslspv -T ps_6_0 %s -E Crossed -Fo %t.spv -verify

// CHECK: OpDecorate %albedo Binding 3
// CHECK: OpTypeSampledImage
// CHECK: OpImageSampleImplicitLod
// CHECK: OpImage %
// CHECK: OpImageFetch
[[vk::combinedImageSampler]] [[vk::binding(3)]] Texture2D albedo;
[[vk::combinedImageSampler]] [[vk::binding(3)]] SamplerState albedoSampler;
Texture2D plain;

float4 main(float2 uv : UV) : SV_Target {
  return albedo.Sample(albedoSampler, uv) + albedo.Load(0);
}

float4 Crossed(float2 uv : UV) : SV_Target {
  return plain.Sample(albedoSampler, uv); // expected-error {{the combined sampler 'albedoSampler' can only sample the texture at its own set and binding}}
}
