// A method's default argument sees the members that are declared after it.
// RUN: %execute
// EXEC: expect Out = int 7 20 7 3 1
RWStructuredBuffer<int> Out;

static const int K = 1;
int pick() { return 2; }

struct S {
  int constant(int a = K) { return a; }
  int call(int a = pick()) { return a; }
  struct Inner {
    int constant(int a = K) { return a; }
  };
  int global(int a = ::K) { return a; }
  static int pick() { return 20; }
  static const int K = 7;
};

template <int N> struct T {
  int constant(int a = K) { return a; }
  static const int K = N;
};

[numthreads(1, 1, 1)]
void main() {
  S s;
  S::Inner inner;
  T<3> t;
  Out[0] = s.constant();
  Out[1] = s.call();
  Out[2] = inner.constant();
  Out[3] = t.constant();
  Out[4] = s.global();
}
