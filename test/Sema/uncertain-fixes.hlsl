// A guess is offered, but never applied: the result would compile, and compute
// something that nobody wrote.
// RUN: %verify %s
// RUN: cp %s %t.hlsl
// RUN: not %hlslspv -T lib_6_6 -fixit -fdiagnostics-parseable-fixits %t.hlsl 2> %t.log
// RUN: cmp %s %t.hlsl
// RUN: not grep ^fix-it %t.log

struct Light {
  float minDepth;
  float attenuation() { return 1; }
};
Texture2D Map;
SamplerState Linear;
float luminance(float3 c) { return c.g; }

void functions(Light light, float4 v) {
  sqr(v); // expected-error {{no function is named 'sqr'; did you mean 'sqrt'?}}
  max3(v, v); // expected-error {{did you mean 'max'?}}
  normalise(v); // expected-error {{did you mean 'normalize'?}}
  Luminance(v.rgb); // expected-error {{did you mean 'luminance'?}}
  light.attenuaton(); // expected-error {{did you mean 'attenuation'?}}
  Map.SampleLevle(Linear, v.xy, 0); // expected-error {{did you mean 'SampleLevel'?}}
}

void swizzles(float4 v, float4x4 m) {
  v.xq; // expected-error {{did you mean 'xw'?}}
  v.rgbw; // expected-error {{swizzle 'rgbw' mixes two ways of naming components; did you mean 'rgba'?}}
  v.XY + v.st; // expected-error 2 {{did you mean 'xy'?}}
  m.m01 + m._01; // expected-error 2 {{did you mean '_m01'?}}
}

void values(Light light, float position, float3 normalWS, float weight, float N,
            float blackColor, float offsetXY, float sampleCounts) {
  position2; // expected-error {{did you mean 'position'?}}
  normalVS; // expected-error {{did you mean 'normalWS'?}}
  height; // expected-error {{did you mean 'weight'?}}
  n; // expected-error {{did you mean 'N'?}}
  backColor; // expected-error {{did you mean 'blackColor'?}}
  offsetYX; // expected-error {{did you mean 'offsetXY'?}}
  sampleCount; // expected-error {{did you mean 'sampleCounts'?}}
  light.maxDepth; // expected-error {{did you mean 'minDepth'?}}
  ture; // expected-error {{did you mean 'true'?}}
  sfloat x; // expected-error {{did you mean 'float'?}}
}

float punctuation(float a, float b) {
  if ((a + b * 2 > 1) { // expected-error {{expected ')'}}
    a = a * b // expected-error {{expected ';'}}
        b++;
  }
  return a;
}
