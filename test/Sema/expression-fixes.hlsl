// Misspelt members, and operators that HLSL 2021 took from vectors: each has a
// fix, and the fixed file compiles.
// RUN: %verify %s
// RUN: cp %s %t.hlsl
// RUN: not %hlslspv -T lib_6_6 -fixit %t.hlsl
// RUN: %hlslspv -T lib_6_6 -fsyntax-only %t.hlsl
// RUN: FileCheck %s --match-full-lines < %t.hlsl

struct Light {
  float3 color;
};

void misspelt(Light light) {
  // expected-error@+1 {{'Light' has no member named 'colour'; did you mean 'color'?}}
  light.colour; // CHECK: light.color; {{.*}}
}

void perComponent(float2 a, bool2 b) {
  // expected-error@+1 {{'&&' takes a scalar condition since HLSL 2021; use 'and' for 'bool2'}}
  a > 0 && b; // CHECK: and(a > 0, b); {{.*}}
  // expected-error@+1 {{use 'select' for 'bool2'}}
  a = b ? a : -a; // CHECK: a = select(b, a, -a); {{.*}}
}
