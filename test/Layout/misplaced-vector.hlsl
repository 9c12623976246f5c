// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -verify
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -fvk-portable-layout
cbuffer Constants {
  float first : packoffset(c0);
  float2 pair : packoffset(c0.w); // expected-error {{'pair' at offset 12, after 'first', crosses a 16-byte boundary}}
};
float4 main() : SV_Target { return pair.x; }
