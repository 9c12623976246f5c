// Wrong conversions, operands and initializers.
// RUN: %verify %s

struct Pair { float a, b; };
struct Twin { float a, b; };
enum class Mode { On, Off };
Texture2D Map;

void conversions(float2 v, float4 w, float3x3 m, Pair pair, Mode mode, int number) {
  w = v; // expected-error-re {{cannot convert 'float2' to 'float4'{{$}}}}
  Twin twin = pair; // expected-error {{cannot convert 'Pair' to 'Twin' without a cast}}
  number = mode; // expected-error {{cannot convert 'Mode' to 'int' without a cast}}
  mode = 1; // expected-error {{without a cast}}
  (float4)pair; // expected-error {{cannot convert 'Pair' to 'float4'}}
  (float)Map; // expected-error {{cannot convert 'Texture2D<float4>' to 'float'}}
  v = w; // expected-warning {{converting 'float4' to 'float2' drops components}}
  v + w; // expected-warning {{converting 'float4' to 'float2' drops components}}
  float2x2 corner = m; // expected-warning {{converting 'float3x3' to 'float2x2' drops components}}
  number = 1.5; // expected-warning {{converting this number to 'int' drops its fraction}}
  v = (float2)w;
  number = 2.0;
  number *= 1.5;
}

void conditions(float2 v, Pair pair, int n) {
  if (v > 0) {} // expected-error {{a condition must be a scalar, not 'bool2'}}
  while (pair) {} // expected-error {{a condition must be a scalar, not 'Pair'}}
  switch (v) {} // expected-error {{'switch' needs a scalar, not 'float2'}}
  int list[n]; // expected-error {{must be an integer constant expression}}
}

void operators(float x, float3 v, float2x2 m, bool flag, Pair pair) {
  &x; // expected-error {{HLSL has no pointers}}
  ~x; // expected-error {{operator '~' cannot take 'float'}}
  flag++; // expected-error {{operator '++' cannot take 'bool'}}
  -pair; // expected-error {{operator '-' cannot take 'Pair'}}
  x << 1; // expected-error {{operator '<<' cannot take 'float' and 'literal int'}}
  v + m; // expected-error {{operator '+' cannot take 'float3' and 'float2x2'}}
  pair == pair; // expected-error {{operator '==' cannot take 'Pair' and 'Pair'}}
  flag ? pair : x; // expected-error {{operator '?:' cannot take 'Pair' and 'float'}}
  sizeof(Map); // expected-error {{'Texture2D<float4>' has no size}}
}

void initializers(float2 v) {
  v = {1, 2}; // expected-error {{a list in braces can only initialize a variable}}
  Pair few = {1}; // expected-error {{'Pair' needs 2 values, but 1 is given}}
  float3(v, v); // expected-error {{'float3' needs 3 values, but 4 are given}}
  float2 list[] = {v, 1}; // expected-error {{'float2[]' needs a positive multiple of 2 values, but 3 are given}}
  Pair mixed = {1, Map}; // expected-error {{cannot initialize a part of type 'float' from 'Texture2D<float4>'}}
  Pair(1, 2); // expected-error {{'Pair' has no constructor; only scalars, vectors and matrices do}}
  float2 last = (1, 2); // expected-warning {{only the value after the last comma is used}}
}
