// RUN: %hlslspv -T cs_6_0 -verify %s
RWStructuredBuffer<uint> Out;

uint odd(uint n);
uint even(uint n) { // expected-note {{'even' is declared here}}
  return n == 0 ? 1 : odd(n - 1);
}
uint odd(uint n) {
  return n == 0 ? 0 : even(n - 1); // expected-error {{'even' is called recursively}}
}

uint missing(); // expected-note {{'missing' is declared here}}

static const string Name = "name";
void take(string text) {}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = even(Out[0]);
  Out[1] = missing(); // expected-error {{'missing' is used, but never defined}}
  take(Name); // expected-error {{a string cannot be used as a value}}
  take("name"); // expected-error {{a string cannot be used as a value}}
}
