// RUN: %verify %s
[[vk::binding]] Texture2D none; // expected-error {{'vk::binding' takes at least 1 argument}}
[[vk::binding(1, 2, 3)]] Texture2D many; // expected-error {{'vk::binding' takes at most 2 arguments}}
[[vk::binding(-1)]] Texture2D negative; // expected-error {{this argument of 'vk::binding' must be a non-negative integer constant}}
[[vk::binding(1), vk::binding(2)]] Texture2D twice; // expected-error {{'vk::binding' is given twice with different arguments}}
[[vk::counter_binding(1)]] Texture2D uncounted; // expected-error {{'vk::counter_binding' needs a buffer that has a counter}}
[[vk::constant_id(0)]] const float2 pair = 0; // expected-error {{'vk::constant_id' needs a scalar}}
[[other::thing(1, "x")]] Texture2D foreign; // expected-warning {{unknown attribute 'other::thing' is ignored}}
float loose : packoffset(c0); // expected-error {{'packoffset' needs a member of a cbuffer or tbuffer}}

[shader(1)] void numbered() {} // expected-error {{this argument of 'shader' must be a string}}

void body(int n) {
  groupshared int local; // expected-error {{'groupshared' is not allowed on a local variable}}
  [unroll] if (n) {} // expected-warning {{'unroll' has no effect on this statement}}
  [unroll] [loop] while (n) {} // expected-error {{'loop' cannot be combined with 'unroll'}}
  [unroll(n)] while (n) {} // expected-warning {{this count is ignored, since it is not a non-negative integer constant}}
  [UNROLL(2 * 2)] for (;;) {}
}
[[vk::input_attachment_index(0)]] static SubpassInput hidden; // expected-error {{needs a variable that is not static}}
void takes(Texture2D t : register(t0)) {} // expected-warning {{'register' has no effect on a parameter}}
