// Calls that no overload fits, or that several do.
// RUN: %verify %s

struct Pair { float a, b; };

void pick(float2 v); // expected-note {{this one's 1st parameter has type 'float2', which cannot take 'Pair'}}
void pick(int a, int b); // expected-note {{this one takes 2 arguments}}
void pick(int a, int b, int c, int d = 0); // expected-note {{this one takes at least 3 arguments}}
template <typename T> void pick(vector<T, 3> v); // expected-note {{no template arguments make this one fit}}

void optional(int a = 0); // expected-note {{this one takes at most 1 argument}}
void give(out float2 v); // expected-note {{this one's 1st parameter has type 'float2', which cannot be written back to 'float3'}}

void tie(int a, float b); // expected-note {{this one fits}}
void tie(float a, int b); // expected-note {{this one fits}}
void tie(Pair a, Pair b);

void generic(int a); // expected-note {{this one is not a template}}
template <int N> void generic(); // expected-note {{no template arguments}}

float abs(float x); // expected-note {{this one fits}}
float rcp(float x) { return rcp(x); }

void hidden(float3 v) {
  abs(v.x); // expected-warning {{this calls the intrinsic 'abs'; write '::abs' to call the program's own}}
  abs(v);
  ::abs(v.x);
}

void calls(Pair pair, float3 v, int i) {
  pick(pair); // expected-error {{no 'pick' takes the arguments (Pair)}}
  optional(i, i); // expected-error {{no 'optional' takes the arguments (int, int)}}
  give(v); // expected-error {{no 'give' takes the arguments (float3)}}
  give(v.xy + 1); // expected-error {{cannot write to an expression}}
  tie(i, i); // expected-error {{more than one 'tie' fits the arguments (int, int) equally well}}
  generic<1>(i); // expected-error {{no 'generic' takes}}
  nothingLikeIt(i); // expected-error-re {{no function is named 'nothingLikeIt'{{$}}}}
  i(1); // expected-error {{cannot call a value of type 'int'}}
  pair(1); // expected-error {{cannot call a value of type 'Pair'}}
}
