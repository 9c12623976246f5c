// Templates, operators and namespaces, as engines' math libraries use them.
// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

namespace traits {
template <bool B, typename T = void> struct enable_if {};
template <typename T> struct enable_if<true, T> { using type = T; };
template <typename A, typename B> struct is_same { static const bool value = false; };
template <typename A> struct is_same<A, A> { static const bool value = true; };
template <typename T> struct shape { using scalar = T; static const uint size = 1; };
template <typename T, int N> struct shape<vector<T, N> > { using scalar = T; static const uint size = N; };
template <typename T, int R, int C> struct shape<matrix<T, R, C> > { using scalar = T; static const uint size = R * C; };
template <uint N> struct log2 { static const uint value = 1 + log2<N / 2>::value; };
template <> struct log2<1> { static const uint value = 0; };
}

template <typename T> typename traits::enable_if<traits::is_same<T, float>::value, int>::type tag(T x) { return 1; }
template <typename T> typename traits::enable_if<!traits::is_same<T, float>::value, int>::type tag(T x) { return 2; }

template <typename T> struct Complex {
  T re, im;
  static Complex make(T re, T im) { Complex c = {re, im}; return c; }
  Complex operator+(Complex o) { return make(re + o.re, im + o.im); }
  Complex operator*(Complex o) { return make(re * o.re - im * o.im, re * o.im + im * o.re); }
  Complex operator*(T s) { return make(re * s, im * s); }
  bool operator==(Complex o) { return all(re == o.re) && all(im == o.im); }
  T operator[](uint i) { return i == 0 ? re : im; }
  template <typename U> Complex<U> to() { return Complex<U>::make((U)re, (U)im); }
};

template <typename T, uint N> struct Stack {
  T items[N];
  uint size;
  void push(T x) { items[size++] = x; }
  T pop() { return items[--size]; }
};

struct Counter {
  int count;
  int operator()(int step) { return count += step; }
};
template <typename F> int twice(inout F f) { return f(1) * 10 + f(2); }

template <typename T, uint N> T sum(T values[N]) {
  T total = (T)0;
  [unroll] for (uint i = 0; i < N; ++i)
    total = total + values[i];
  return total;
}
template <typename T> void swap(inout T a, inout T b) { T t = a; a = b; b = t; }
template <typename T> uint ticket() { static uint next = 0; return next++; }
template <typename T> T halve(T x) { return x / 2; }

interface Shape { int area(); };
class Square : Shape { int side; int area() { return side * side; } };
struct Cube : Square { int area() { return 6 * Square::area(); } };

void test() {
  REQUIRE(traits::shape<half2x3>::size == 6 && traits::shape<uint3>::size == 3);
  REQUIRE(traits::log2<64>::value == 6 && tag(1.0f) == 1 && tag(Zero) == 2);

  typedef Complex<float> C;
  C i = C::make(Zero, 1);
  REQUIRE(i * i + i * 2.0f == C::make(-1, 2));
  REQUIRE((i * 2.5f).to<int>()[Zero + 1] == 2);
  Complex<int2> both = Complex<int2>::make(int2(1, 2), Zero + 3);
  REQUIRE((both * both).re == int2(-8, -5));
  C list[3] = {i, 1, 2, i * i};
  REQUIRE(sum(list) == C::make(0, 3));

  Stack<C, 4> stack = (Stack<C, 4>)Zero;
  stack.push(i);
  stack.push(list[1]);
  stack.push(stack.pop() * stack.pop());
  REQUIRE(stack.size == 1 && stack.pop() == C::make(-2, 1));

  Counter counters[2] = {Zero, 5};
  REQUIRE(twice(counters[Zero + 1]) == 68 && counters[1].count == 8);
  swap(counters[Zero], counters[1]);
  swap(list[0].re, list[Zero].im);
  REQUIRE(counters[0].count == 8 && list[0].re == 1);

  REQUIRE(uint3(ticket<int>(), ticket<int>(), ticket<float>()) == uint3(0, 1, 0));
  REQUIRE(halve(3) == 1 && halve(3.0) == 1.5 && halve(Zero - 3) == -1);

  Cube cube;
  cube.side = Zero + 2;
  REQUIRE(cube.area() == 24 && ((Square)cube).area() == 4);
}
