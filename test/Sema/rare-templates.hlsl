// Repeated aliases, decltype as a scope, function types, nested templates and std::is_same.
// RUN: %execute
// RUN: %verify -DWRONG %s
// EXEC: expect Out = uint 3 4 4 5 4  1 2 0 3 6  7 8  1 0 1 1
RWStructuredBuffer<uint> Out;
static uint Written;
void put(uint n) { Out[Written++] = n; }

template <class T> using Two = vector<T, 2>;
template <class U> using Two = vector<U, 2>;

struct Info { static const uint size = 4; typedef uint Word; static uint five() { return 5; } };
Info describe();
template <uint N> struct Number { static const uint value = N; };
template <class T> typename decltype(T::size + 0, describe())::Word sizeOf(T t) { return decltype(t)::size; }

uint one(uint n) { return n; }
namespace deep { float two(int a, float b); }
template <class F> struct Arity { static const uint value = 0; };
template <class R, class A> struct Arity<R(A)> { static const uint value = 1; };
template <class R, class A, class B> struct Arity<R(A, B)> { static const uint value = 2; };
template <class A> struct Arity<void(A, A, A)> { static const uint value = 3; };
template <uint N> struct Twice : Number<uint(N * 2)> {};

template <class T> struct Outer { template <class U> struct Inner; };
template <class T> template <class U> struct Outer<T>::Inner { T t; U u; U get() { return u + t; } };

template <class T> uint isWord() { return std::is_same<T, uint>::value; }
struct Yes : std::is_same<Two<int>, int2> {};

[numthreads(1, 1, 1)] void main() {
  Two<uint> pair = 3;
  put(pair.y);
  Info info;
  decltype(info)::Word word = decltype(describe())::size;
  put(word);
  put(Number<decltype(info)::size>::value);
  put((decltype(info)::five()));
  put(sizeOf(info));

  put(Arity<decltype(one)>::value);
  put(Arity<decltype(deep::two)>::value);
  put(Arity<uint>::value);
  put(Arity<void(int, int, int)>::value);
  put(Twice<3>::value);

  Outer<int>::Inner<uint> inner = {3, 4};
  put(inner.get());
  Outer<float>::Inner<float> other = {0.5, 7.5};
  put(other.get());

  put(isWord<uint>());
  put(isWord<const uint>());
  put(Yes::value);
  put(std::is_same<decltype(one), uint(uint)>::value);
}

#ifdef WRONG
template <class T> using Other = vector<T, 2>; // expected-note {{earlier}}
template <class T> using Other = vector<T, 3>; // expected-error {{redefinition of 'Other'}}
static decltype(one) Function; // expected-error {{is incomplete}}
static bool Few = std::is_same<int>::value; // expected-error {{is_same}}
static bool Value = std::is_same<int, 1>::value; // expected-error {{is_same}}
static uint Scalar = decltype(1u)::size; // expected-error {{decltype}}
#endif
