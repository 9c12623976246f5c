// RUN: %verify %s
struct Data { float4 value; };
struct Mixed { Texture2D image; float scale; };

Mixed mixed; // expected-error {{'mixed' mixes resources with other data}}
[[vk::binding(1)]] float loose; // expected-error {{'loose' is a member of the buffer '$Globals'}}
float preset = 1; // expected-warning {{the initializer of 'preset' is ignored}}

[[vk::push_constant]] Data first; // expected-note {{the first one is here}}
[[vk::push_constant]] Data second; // expected-error {{only one push constant block}}
[[vk::push_constant]] TextureBuffer<Data> view; // expected-error {{a push constant must be a struct or a ConstantBuffer}}
[[vk::shader_record_ext]] Data record; // expected-error {{a shader record must be a cbuffer or a ConstantBuffer}}

[[vk::image_format("rgb9")]] RWTexture2D<float4> odd; // expected-error {{unknown image format 'rgb9'}}
[[vk::image_format("r32ui")]] RWTexture2D<float> wrong; // expected-error {{image format 'r32ui' does not hold texels of type 'float'}}
[[vk::image_format("r32i")]] RWTexture2D<uint> sign; // expected-error {{image format 'r32i' does not hold texels of type 'uint'}}
Texture2D Wrong : register(u0); // expected-error {{'Wrong' needs a 't' register, not 'u'}}
