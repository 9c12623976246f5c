// RUN: %verify %s
// RUN: not %hlslspv -T lib_6_9 -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 \
// RUN:   | grep ^fix-it | FileCheck %s --implicit-check-not=fix-it

// CHECK: fix-it:{{.*}}:"float4"
flaot4 tint; // expected-error {{unknown type name 'flaot4'; did you mean 'float4'?}}
// CHECK: fix-it:{{.*}}:"Texture2D"
Texture2d<float> depth; // expected-error {{did you mean 'Texture2D'?}}

namespace lighting {
struct Light { float intensity; };
float falloff(float d) { return 1 / d; }
}
static lighting::Ligth sun; // expected-error {{no member named 'Ligth' in 'lighting'; did you mean 'Light'?}}

float shade(lighting::Light light, float distance1, float distance2) {
  float a = ligt.intensity; // expected-error {{use of undeclared identifier 'ligt'; did you mean 'light'?}}
  // CHECK: fix-it:{{.*}}:"intensity"
  a += light.intensty; // expected-error {{did you mean 'intensity'?}}
  a += saturat(a); // expected-error {{did you mean 'saturate'?}}
  // CHECK: fix-it:{{.*}}:"lighting"
  a += ligting::falloff(a); // expected-error {{did you mean 'lighting'?}}
  a += lighting::fallof(a); // expected-error {{did you mean 'falloff'?}}
  // Two names are as near, so neither is applied.
  a += distance3; // expected-error {{did you mean 'distance2'?}}
  [unrol] for (;;) // expected-warning {{unknown attribute 'unrol' is ignored; did you mean 'unroll'?}}
    return a + unrelated; // expected-error-re {{identifier 'unrelated'{{$}}}}
}

[[vk::bindng(0)]] SamplerState s; // expected-warning {{unknown attribute 'vk::bindng' is ignored; did you mean 'binding'?}}
