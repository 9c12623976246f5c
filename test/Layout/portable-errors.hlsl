// RUN: %hlslspv -T ps_6_0 %s -fvk-use-scalar-layout -fvk-portable-layout -Fo %t.spv -verify
cbuffer Table {
  float weights[5000]; // expected-error {{-fvk-portable-layout cannot keep the offsets of 'weights'}}
};

float main(uint i : INDEX) : SV_Target { return weights[i]; }
