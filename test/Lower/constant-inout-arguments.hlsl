// A uniform or a constant can be passed for a method's `inout` parameter that is only read.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -E uniforms -Od %s -Fo %t.spv
// RUN: %hlslspv -T cs_6_0 -E written -verify %s
// EXEC: expect Out = int 3 7 5 9
RWStructuredBuffer<int> Out;

struct Pair { int first, second; };
struct Settings { Pair pair; };
[[vk::push_constant]] Settings Pushed;
ConstantBuffer<Settings> Viewed;
static const Pair Table[2] = {1, 2, 3, 4};

struct S {
  static int read(inout int value) { return value; }
  static int sum([[vk::ext_reference]] inout Pair pair) { return pair.first + pair.second; }
  static int forward(const int2 pair) { return read(pair.y); }
  static void reset(inout int value) { value = 0; }
  static void resetFirst(inout Pair pair) { reset(pair.first); }
};

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  const uint three = 3;
  Out[0] = S::read(three);
  Out[1] = S::sum(Table[lane + 1]);
  Out[2] = S::forward(int2(4, 5));
  const Pair pair = {4, 5 + lane};
  Out[3] = S::sum(pair);
}

[numthreads(1, 1, 1)]
void uniforms() { Out[0] = S::sum(Pushed.pair) + S::sum(Viewed.pair) + S::read(Viewed.pair.first); }

[numthreads(1, 1, 1)]
void written() {
  const int2 constant = 1;
  S::reset(constant.x);       // expected-error {{cannot write to a read-only value}}
  S::resetFirst(Pushed.pair); // expected-error {{cannot write to a read-only value}}
  S::resetFirst(Viewed.pair); // expected-error {{cannot write to a read-only value}}
  S::resetFirst(Table[0]);    // expected-error {{cannot write to a read-only value}}
}
