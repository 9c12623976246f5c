// Misspelt members, swizzles, intrinsics and methods, and operators that HLSL
// 2021 took from vectors: each has a fix, and the fixed file compiles.
// RUN: %verify %s
// RUN: cp %s %t.hlsl
// RUN: not %hlslspv -T lib_6_6 -fixit %t.hlsl
// RUN: %hlslspv -T lib_6_6 -fsyntax-only %t.hlsl
// RUN: FileCheck %s --match-full-lines < %t.hlsl

struct Light {
  float3 color;
  float power() { return color.r; }
};
Texture2D Map;
SamplerState Linear;

void misspelt(Light light, float4 v, float4x4 m) {
  // expected-error@+1 {{'Light' has no member named 'colour'; did you mean 'color'?}}
  light.colour; // CHECK: light.color; {{.*}}
  // expected-error@+1 {{did you mean 'power'?}}
  light.Power(); // CHECK: light.power(); {{.*}}
  // expected-error@+1 {{no function is named 'normalise'; did you mean 'normalize'?}}
  normalise(v); // CHECK: normalize(v); {{.*}}
  // expected-error@+1 {{did you mean 'SampleLevel'?}}
  Map.SampleLevle(Linear, v.xy, 0); // CHECK: Map.SampleLevel({{.*}}
  // expected-error@+1 {{swizzle 'rgbw' mixes two ways of naming components; did you mean 'rgba'?}}
  v.rgbw; // CHECK: v.rgba; {{.*}}
  // expected-error@+1 2 {{did you mean 'xy'?}}
  v.XY + v.st; // CHECK: v.xy + v.xy; {{.*}}
  // expected-error@+1 2 {{did you mean '_m01'?}}
  m.m01 + m._01; // CHECK: m._m01 + m._m01; {{.*}}
}

void perComponent(float2 a, bool2 b) {
  // expected-error@+1 {{'&&' takes a scalar condition since HLSL 2021; use 'and' for 'bool2'}}
  a > 0 && b; // CHECK: and(a > 0, b); {{.*}}
  // expected-error@+1 {{use 'select' for 'bool2'}}
  a = b ? a : -a; // CHECK: a = select(b, a, -a); {{.*}}
}
