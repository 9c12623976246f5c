// RUN: %hlslspv -T cs_6_0 -verify %s
uint Uniform;

[[vk::constant_id(0)]] const uint NoDefault; // expected-error {{needs a constant as its default value}}
[[vk::constant_id(1)]] const uint Late = Uniform; // expected-error {{needs a constant as its default value}}

[numthreads(1, 1, 1)]
void main() {}
