// The effects framework's syntax is skipped.
// RUN: %verify %s
float Gain < string UIName = "gain"; float UIMax = 2; >; // expected-warning {{an annotation belongs to the effects framework and is ignored}}
SamplerState Linear { Filter = MIN_MAG_MIP_LINEAR; }; // expected-warning {{an object's state belongs}}
sampler Old = sampler_state { Texture = <Diffuse>; }; // expected-warning {{an object's state belongs}}
technique11 Main { // expected-warning {{a technique belongs}}
  pass P0 { SetPixelShader(CompileShader(ps_5_0, shade())); }
}
Texture2D Diffuse;
float4 shade(float2 uv) { return Diffuse.Sample(Linear, uv) * Diffuse.Sample(Old, uv) * Gain; }
