// Wrong literals, names, members, subscripts and writes.
// RUN: %verify %s

struct Light {
  float3 color;
  float range;
  float power() { return range; }
  static float outside() {
    return range + // expected-error {{'range' is not static, so it needs an object of type 'Light'}}
           this.range; // expected-error {{'this' exists only in a method that is not static}}
  }
};
float scale;
StructuredBuffer<Light> Lights;
float half_of(float x) { return x / 2; }

void literals() {
  12q; // expected-error {{'12q' is not a valid number}}
  09; // expected-error {{'09' is not a valid number}}
  'ab'; // expected-error {{is not a valid character}}
  0x10000000000000000; // expected-error {{does not fit in 64 bits}}
  1.5f16; // expected-error {{the suffix 'f16' needs -enable-16bit-types}}
  1e50f; // expected-warning {{'1e50f' is out of range for 'float'}}
  5000000000u; // expected-warning {{'5000000000u' has more bits than 'uint', which keeps the low ones}}
}

void names(int local, Light light) {
  local = half_of; // expected-error {{'half_of' is a function, and must be called}}
  local = light.power; // expected-error {{'power' is a function, and must be called}}
  local = light.template range<int>; // expected-error {{'range' takes no template arguments}}
  struct Inner {
    int get() { return local; } // expected-error {{'local' belongs to the enclosing function}}
  };
}

void members(Light light, float2 v, float2x2 m, int list[2]) {
  light.mass; // expected-error-re {{'Light' has no member named 'mass'{{$}}}}
  list.size; // expected-error {{'int[2]' has no member named 'size'}}
  v.foo; // expected-error-re {{swizzle 'foo' does not name components of 'float2'{{$}}}}
  v.xyz; // expected-error {{swizzle 'xyz' names a component that 'float2' lacks}}
  v.xxxxx; // expected-error {{swizzle 'xxxxx' has more than four components}}
  m._m00_11; // expected-error-re {{swizzle '_m00_11' mixes two ways of naming components{{$}}}}
  m._m02; // expected-error {{names a component that 'float2x2' lacks}}
  m.x; // expected-error {{does not name components of 'float2x2'}}
}

void subscripts(float x, float2 v, float2x3 m, int list[2]) {
  const int Past = 2;
  x[0]; // expected-error {{cannot index a value of type 'float'}}
  list[v]; // expected-error {{an index must be a scalar, not 'float2'}}
  list[2]; // expected-error {{index 2 is outside 'int[2]'}}
  list[1 - Past]; // expected-error {{index -1 is outside 'int[2]'}}
  m[1][3]; // expected-error {{index 3 is outside 'float3'}}
  v[Past]; // expected-warning {{index 2 is outside 'float2'}}
  m[Past - 1][Past];
}

void writes(const Light fixed, float2 v) {
  v + 1 = v; // expected-error {{cannot write to an expression that is not a variable or a writable element}}
  half_of(1)++; // expected-error {{not a variable}}
  fixed.color.r = 1; // expected-error {{cannot write to a read-only value of type 'const float'}}
  Lights[0].range *= 2; // expected-error {{read-only value}}
  scale = 1; // expected-error {{cannot write to 'scale': a global that is neither static nor groupshared is read-only}}
  v.xx = v; // expected-error {{cannot write to 'xx': it names a component twice}}
  sincos(1, scale, v.x); // expected-error {{cannot write to 'scale'}}
}
