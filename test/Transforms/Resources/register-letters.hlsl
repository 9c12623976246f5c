// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -verify
RWStructuredBuffer<int> Written : register(t0); // expected-error {{'Written' needs a 'u' register, not 't'}}
Texture2D Textures[2] : register(u1); // expected-error {{needs a 't' register, not 'u'}}
Buffer<float> Typed : register(s3); // expected-error {{needs a 't' register, not 's'}}
SamplerState Linear : register(b4); // expected-error {{needs a 's' register, not 'b'}}
cbuffer Constants : register(t5) { float a; } // expected-error {{needs a 'b' register, not 't'}}
tbuffer Table : register(b6) { float b; } // expected-error {{needs a 't' register, not 'b'}}
float4 Loose : register(t7); // expected-error {{needs a 'c' register, not 't'}}

Texture2D Legacy : register(s8);
RWBuffer<float> OnlySpace : register(space1);
struct Material { Texture2D Albedo; };
Material Parts : register(u9);

void main() {}
