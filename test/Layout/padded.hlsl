// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -Wpadded -verify
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -WX

// expected-warning@+2 {{'Loose' takes 48 bytes, of which 24 are padding; another order takes 32}}
// expected-note@+1 {{declare the members as: color, gain, bias; or let [[vk::compact]] reorder them}}
cbuffer Loose {
  float gain;
  float4 color; // expected-note {{12 bytes of padding before 'color'}}
  float bias;
};

// Padding that no order removes is not worth a warning.
cbuffer Short {
  float4 tint;
  float alpha;
};

float4 main() : SV_Target { return (gain * color + bias) * tint * alpha; }
