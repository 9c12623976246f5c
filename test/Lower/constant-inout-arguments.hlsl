// A uniform or a constant can be passed for a method's `inout` parameter, as in DXC, and for a
// function's that is only read.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -E uniforms -Od %s -Fo %t.spv
// RUN: %verify -DUNCALLED %s
// EXEC: expect Out = int 3 7 5 9 0 0 8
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
  static void setEight(out int value) { value = 8; }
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
  const int2 constant = 1 + lane;
  S::reset(constant.x); // expected-warning {{'reset' writes this read-only argument; later code sees the change}}
  Out[4] = constant.x;
  S::resetFirst(pair); // expected-warning {{later code sees the change}}
  Out[5] = pair.first;
  const int five = 5 + lane;
  S::setEight(five); // expected-warning {{later code sees the change}}
  Out[6] = five;
}

[numthreads(1, 1, 1)]
void uniforms() { Out[0] = S::sum(Pushed.pair) + S::sum(Viewed.pair) + S::read(Viewed.pair.first); }

void lost() {
  S::resetFirst(Pushed.pair); // expected-warning {{the change is lost}}
  S::resetFirst(Viewed.pair); // expected-warning {{the change is lost}}
}

#ifdef UNCALLED
int read(inout int value) { return value; }
void reset(inout int value) { S::reset(value); }
void written() {
  read(Table[0].first);
  reset(Table[0].first); // expected-error {{cannot write to a read-only value}}
}
#endif
