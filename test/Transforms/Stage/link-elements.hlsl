// Vulkan cannot connect an input to one element of an array or matrix.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.spv -Fre %t.json
// RUN: %hlslspv -T ps_6_0 -E PSMain %s -fvk-stage-io-link=%t.json -verify

void VSMain(out float2 uv[2] : TEXCOORD0, out float3x3 basis : BASIS1) {
  uv[0] = uv[1] = 1;
  basis = 1;
}

void PSMain(
    float2 a : TEXCOORD1, // expected-error {{input 'TEXCOORD1' is an element of the previous stage's 'float2[2] : TEXCOORD0'}}
    float2 b : TEXCOORD2, // expected-error {{has no output 'TEXCOORD2'}}
    float3 c : BASIS0,    // expected-error {{has no output 'BASIS0'}}
    float3 d : basis3     // expected-error {{is an element of the previous stage's 'float3x3 : BASIS1'}}
) {}
