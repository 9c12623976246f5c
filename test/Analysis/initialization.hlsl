// Reads before writes, and outputs that nothing writes.
// RUN: %verify %s
// RUN: %verify -verify=expected,all -Wall -Wno-unused-variable %s
// RUN: %hlslspv -T lib_6_6 -fsyntax-only -WX -Wno-uninitialized -Wno-parameter-usage \
// RUN:   -Wno-unwritten-output %s

struct Light {
  float3 color;
  float range;
  void reset() { color = range = 0; }
};
struct Spot : Light { float angle; };
struct Empty {};
void give(out float x) { x = 1; }
void update(inout float x) { x = 1; }

float plain() {
  float x; // expected-note {{'x' is declared here}}
  return x + x; // expected-warning {{this reads 'x' before it is written}}
}

float component() {
  float3 v; // expected-note {{declared}}
  v.xz = 1;
  return v.x + v[2] + v.y; // expected-warning {{reads 'v'}}
}

float member() {
  Spot s; // expected-note {{declared}}
  s.color = 1;
  s.angle = s.color.g;
  return s.range; // expected-warning {{reads 's'}}
}

float sums(int n) {
  float a, b; // expected-note 2 {{declared}}
  for (int i = 0; i < n; ++i) {
    a += i; // expected-warning {{reads 'a'}}
    b = b * 2; // expected-warning {{reads 'b'}}
  }
  return a + b;
}

float3 shadows(float3 n) {
  {
    float3 n = normalize(n); // expected-warning {{reads 'n'}} expected-note {{declared}}
    return n;
  }
}

float otherArm(bool c) {
  float x; // expected-note {{declared}}
  if (c)
    x = 1;
  else
    return x; // expected-warning {{reads 'x'}}
  return x;
}

float4 onSomePaths(bool c, int n) {
  float x, y, z; // all-note 3 {{declared}}
  if (c)
    x = 1;
  switch (n) {
  case 0:
    y = 1;
  }
  c ? (z = 1) : 0;
  return float4(x, y, z, 0); // all-warning 3 {{this may read}}
}

float correct(bool c, int n) {
  float a, b, d, e, f, g, h, table[4];
  static float zero;
  Light light, part;
  Empty empty, copy = empty;
  give(a);
  update(b);
  sincos(a, d, e);
  light.reset();
  part.range = 1;
  Light whole = part;
  if (c) f = 1; else f = 2;
  switch (n) {
  case 0: g = 1; break;
  case 1: return 0;
  default: g = 2;
  }
  while (true)
    if (n++ > 3) {
      h = 1;
      break;
    }
  for (int i = 0; i < 4; ++i)
    table[i] = i;
  return a + b + d + e + f + g + h + table[n] + zero + light.range + whole.range;
}

static const bool HasFog = false;
float turnedOff() {
  float fog;
  return HasFog ? fog : 0;
}

float fromLastRound(int n) {
  float previous, sum = 0; // all-note {{declared}}
  for (int i = 0; i < n; ++i) {
    if (i > 0)
      sum += previous; // all-warning {{this may read 'previous'}}
    previous = i;
  }
  return sum;
}

float ignores(float unused[2]) { return 1; }
float passesFiller() {
  float filler[2]; // all-note {{declared}}
  return ignores(filler); // all-warning {{may read}}
}

void forgets(out float x, // expected-warning {{the 'out' parameter 'x' is never written}}
             out float y, [maybe_unused] out float z) {
  y = 1;
}

void meantInout(out float x) { // expected-note {{declared}}
  x *= 2; // expected-warning {{reads 'x'}}
}

bool leavesEarly(float t, out float hit) { // all-note {{declared}}
  if (t < 0)
    return false; // all-warning {{this may return before all of the 'out' parameter 'hit' is written}}
  hit = t;
  return true;
}

struct Shading { float3 normal : NORMAL; float2 uv : TEXCOORD1; };
struct Varyings { float4 position : SV_Position; Shading shading; };

[shader("vertex")] Varyings returnsPart() {
  Varyings o; // expected-warning {{the stage output 'TEXCOORD1' is undefined: member 'uv' of 'o' is never written}}
  o.position = 0;
  o.shading.normal = 0;
  return o;
}

// all-note@+1 {{declared}}
[shader("vertex")] void culls(uint id : SV_VertexID, out Varyings o) {
  o.position = 0;
  if (id == 0)
    return; // all-warning {{may return}}
  o.shading = (Shading)0;
}

[shader("vertex")] void writesPart(out Varyings o) { // expected-warning {{'SV_Position' is undefined}}
  o.shading = (Shading)0;
}

[shader("pixel")] void discards(float a : A, out float4 color : SV_Target) {
  if (a < 0)
    discard;
  else
    color = a;
}
