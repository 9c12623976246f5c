// What only Direct3D has is an error only where an entry point reaches it.
// RUN: %execute -Wno-effects-syntax -WX
// RUN: %hlslspv -T ps_6_5 -E reaches -Wno-effects-syntax -verify %s
// RUN: not %hlslspv -T cs_6_5 -DGLOBAL %s 2>&1 | FileCheck %s
// CHECK: error: 'FeedbackTexture2D' has no equivalent among Vulkan's descriptors
// EXEC: expect Out = uint 3
RWStructuredBuffer<uint> Out;
sampler Old;
Texture2D Image;
#ifdef GLOBAL
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Map;
#endif

cbuffer Frame : PER_FRAME { float4 Tint; };
float Gloss { Widget = Slider; }, Rough[2] {};

StateObjectConfig Config = {STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS};
GlobalRootSignature Global = {"UAV(u0)"};
LocalRootSignature Local = {"SRV(t0)"};
SubobjectToExportsAssociation Association = {"Local", "hit;miss"};
RaytracingShaderConfig Sizes = {16, 8};
RaytracingPipelineConfig Depth = {1};
RaytracingPipelineConfig1 Flags = {1, RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES};
TriangleHitGroup Triangles = {"", "hit"};
ProceduralPrimitiveHitGroup Boxes = {"", "hit", "intersect"};

void layers(FeedbackTexture2DArray<SAMPLER_FEEDBACK_MIP_REGION_USED> map, Texture2DArray image) {
  map.WriteSamplerFeedback(image, Old, float3(0, 0, 1), 2);
}

float4 reaches(float4 p : P) : SV_Target {
  FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> map;
  uint width, height;
  tex1D(Old, p.x); // expected-error {{'tex1D' has no equivalent in Vulkan}}
  tex1Dgrad(Old, p.x, p.x, p.x); // expected-error {{'tex1Dgrad' has no equivalent in Vulkan}}
  tex1Dbias(Old, p); // expected-error {{'tex1Dbias' has no equivalent in Vulkan}}
  tex1Dlod(Old, p); // expected-error {{'tex1Dlod' has no equivalent in Vulkan}}
  tex1Dproj(Old, p); // expected-error {{'tex1Dproj' has no equivalent in Vulkan}}
  tex2D(Old, p.xy); // expected-error {{'tex2D' has no equivalent in Vulkan}}
  tex2Dgrad(Old, p.xy, p.xy, p.xy); // expected-error {{'tex2Dgrad' has no equivalent in Vulkan}}
  tex2Dbias(Old, p); // expected-error {{'tex2Dbias' has no equivalent in Vulkan}}
  tex2Dlod(Old, p); // expected-error {{'tex2Dlod' has no equivalent in Vulkan}}
  tex2Dproj(Old, p); // expected-error {{'tex2Dproj' has no equivalent in Vulkan}}
  tex3D(Old, p.xyz); // expected-error {{'tex3D' has no equivalent in Vulkan}}
  tex3Dgrad(Old, p.xyz, p.xyz, p.xyz); // expected-error {{'tex3Dgrad' has no equivalent in Vulkan}}
  tex3Dbias(Old, p); // expected-error {{'tex3Dbias' has no equivalent in Vulkan}}
  tex3Dlod(Old, p); // expected-error {{'tex3Dlod' has no equivalent in Vulkan}}
  tex3Dproj(Old, p); // expected-error {{'tex3Dproj' has no equivalent in Vulkan}}
  texCUBE(Old, p.xyz); // expected-error {{'texCUBE' has no equivalent in Vulkan}}
  texCUBEgrad(Old, p.xyz, p.xyz, p.xyz); // expected-error {{'texCUBEgrad' has no equivalent in Vulkan}}
  texCUBEbias(Old, p); // expected-error {{'texCUBEbias' has no equivalent in Vulkan}}
  texCUBElod(Old, p); // expected-error {{'texCUBElod' has no equivalent in Vulkan}}
  texCUBEproj(Old, p); // expected-error {{'texCUBEproj' has no equivalent in Vulkan}}
  map.WriteSamplerFeedback(Image, Old, p.xy); // expected-error {{no equivalent}}
  map.WriteSamplerFeedbackBias(Image, Old, p.xy, 1); // expected-error {{no equivalent}}
  map.WriteSamplerFeedbackGrad(Image, Old, p.xy, p.xy, p.zw); // expected-error {{no equivalent}}
  map.WriteSamplerFeedbackLevel(Image, Old, p.xy, 1); // expected-error {{no equivalent}}
  map.GetDimensions(width, height); // expected-error {{no equivalent}}
  return p;
}

// A shader's own function keeps its name.
uint tex2D(SamplerState unused, float2 at) { return at.x + at.y; }
[numthreads(1, 1, 1)] void main() { Out[0] = tex2D(Old, float2(1, 2)); }
