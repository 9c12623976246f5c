// RUN: %hlslspv -T lib_6_6 %s -Fo %t.spv -verify
// RUN: %hlslspv -T lib_6_6 %s -Fo %t.spv -WX -Wno-binding-collision
// RUN: %hlslspv -T ps_6_0 -E Clashing %s -Fo %t.spv -fvk-t-shift 20 0 -verify=shifted

// expected-note@+1 {{'Frame' is declared here; a register's letter does not count in Vulkan, but -fvk-t-shift moves the 't' registers}}
cbuffer Frame : register(b0) { float4 tint; };
Texture2D albedo : register(t0); // expected-warning {{'albedo' and 'Frame' are both used at set 0, binding 0}}
// expected-note@+1 {{'first' is declared here}} shifted-note@+1 {{'first' is declared here}}
[[vk::binding(1, 2)]] Texture2D first;
// expected-warning@+1 {{'second' and 'first' are both used at set 2, binding 1}} shifted-warning@+1 {{'second' and 'first'}}
[[vk::binding(1, 2)]] Texture2D second;

[shader("pixel")] float4 Clashing() : SV_Target {
  return tint * albedo.Load(0) * first.Load(0) * second.Load(0);
}

// None of these is a mistake.
Texture2D image : register(t3);
SamplerState filter : register(s3);
RWBuffer<float> unused : register(u3);
RWBuffer<float4> ofAnotherEntry : register(u3);
Texture2D flat[] : register(t0, space1);
Buffer<float4> texels[] : register(t0, space1);
[[vk::binding(5)]] StructuredBuffer<float4> vectors;
[[vk::binding(5)]] ByteAddressBuffer bytes;

[shader("pixel")] float4 Sharing() : SV_Target {
  return image.Sample(filter, 0) + flat[0].Load(0) + texels[1][0] + vectors[0] + bytes.Load(0);
}

[shader("pixel")] float4 Another() : SV_Target { return ofAnotherEntry[0]; }
