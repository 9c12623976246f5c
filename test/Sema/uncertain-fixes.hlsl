// A guess is offered, but never applied.
// RUN: %verify %s
// RUN: cp %s %t.hlsl
// RUN: not %hlslspv -T lib_6_6 -fixit %t.hlsl
// RUN: cmp %s %t.hlsl

float2 slip(float4 v) {
  return v.xq; // expected-error {{did you mean 'xw'?}}
}
