// These declarations are at fault only once the shader uses them.
// RUN: %hlslspv -T ps_6_0 %s -E Harmless -Fo %t.spv
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -verify
struct Holder {
  Texture2D image; // expected-error {{'Texture2D<float4>' cannot be stored in a buffer}}
  float scale;
};

BlendState effect;
SubpassInput previous;
[[vk::push_constant]] Holder holder;

void Harmless() {}

float4 main() : SV_Target {
  (void)effect; // expected-error {{'effect' has no storage in SPIR-V}}
  return previous.SubpassLoad() * holder.scale; // expected-error {{subpass input 'previous' needs 'vk::input_attachment_index'}}
}
