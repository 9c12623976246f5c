// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -verify
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -fvk-portable-layout
struct Constants {
  float first;
  [[vk::offset(12)]] float2 pair; // expected-error {{'pair' at offset 12, after 'first', crosses a 16-byte boundary}}
};
ConstantBuffer<Constants> Block;
float4 main() : SV_Target { return Block.pair.x; }
