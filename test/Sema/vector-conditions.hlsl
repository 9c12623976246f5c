// Before HLSL 2021, `?:` chooses each component.
// RUN: %verify -HV 2018 %s

void choose(bool2 b, float2 v, float3 w) {
  v = b ? v : 0;
  v = b && v > 0 ? 1 : 2;
  w = b ? w : w; // expected-error {{a condition of type 'bool2' cannot choose between values of type 'float3'}}
}
