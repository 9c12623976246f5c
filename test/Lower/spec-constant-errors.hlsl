// RUN: %hlslspv -T cs_6_0 -verify %s
uint Uniform;

[[vk::constant_id(0)]] const uint NoDefault; // expected-error {{needs a constant as its default value}}
[[vk::constant_id(1)]] const uint Late = Uniform; // expected-error {{needs a constant as its default value}}
[[vk::constant_id(2)]] const uint2 Pair = 1; // expected-error {{must be a scalar, not 'const uint2'}}
[[vk::constant_id(3)]] static const uint Hidden = 1; // expected-error {{cannot be 'static'}}

[numthreads(1, 1, 1)]
void main() {}
