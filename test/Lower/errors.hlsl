// RUN: %hlslspv -T cs_6_0 -verify %s
// RUN: %hlslspv -T cs_6_0 -DMANY -verify=many %s
#ifdef MANY
struct Images { Texture2D image; };
Images many[5000]; // many-error {{'many' would become more than 4096 separate resources}}
#endif
RWStructuredBuffer<uint> Out;

uint missing(); // expected-note {{'missing' is declared here}}

static const string Name = "name";
void take(string text) {}

[numthreads(1, 1, 1)]
void main() {
  Out[1] = missing(); // expected-error {{'missing' is used, but never defined}}
  take(Name); // expected-error {{a string cannot be used as a value}}
  take("name"); // expected-error {{a string cannot be used as a value}}
}
