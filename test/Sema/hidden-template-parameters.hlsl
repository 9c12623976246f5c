// A member of a base that is not dependent hides a parameter of the struct's
// template, but not one of a member template.
// RUN: %execute
// EXEC: expect Out = int 50 3 7 2
RWStructuredBuffer<int> Out;

struct Base {
  static const int N = 50;
  static const int M = 60;
  typedef float T;
};

template <int N, typename T> struct Plain : Base {
  int value() { return N; }
  int type() { return (T)1.5 * 2; }
  template <int M> int own() { return M; }
};

template <int N, typename B> struct Dependent : B {
  int value() { return N; }
};

[numthreads(1, 1, 1)]
void main() {
  Plain<2, int> plain;
  Dependent<2, Base> dependent;
  Out[0] = plain.value();
  Out[1] = plain.type();
  Out[2] = plain.own<7>();
  Out[3] = dependent.value();
}
