// Deduction, specialization and SFINAE, checked as the shader is compiled.
// RUN: %verify %s
// expected-no-diagnostics
#define EXPECT(...) _Static_assert(__VA_ARGS__, #__VA_ARGS__)

template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <typename A, typename B> static const bool same = Same<A, B>::value;
EXPECT(same<float3, vector<float, 3> > && !same<int, uint> && !same<half, float>);
EXPECT(!same<const int, int> && !same<float1, float>);

template <typename T> struct RemoveConst { using type = T; };
template <typename T> struct RemoveConst<const T> { using type = T; };
EXPECT(same<RemoveConst<const int>::type, int> && same<RemoveConst<int>::type, int>);

template <typename T> struct Count { static const int value = 1; };
template <typename T, int N> struct Count<vector<T, N> > { static const int value = N; };
template <typename T, int R, int C> struct Count<matrix<T, R, C> > { static const int value = R * C; };
template <typename T, int N> struct Count<T[N]> { static const int value = N * Count<T>::value; };
template <int N> struct Count<vector<bool, N> > { static const int value = -N; };
template <> struct Count<void> { static const int value = 0; };
EXPECT(Count<int>::value == 1 && Count<int3>::value == 3 && Count<half2x3>::value == 6);
EXPECT(Count<float2[5]>::value == 10 && Count<bool2>::value == -2 && Count<void>::value == 0);

template <uint N> struct Factorial { static const uint value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const uint value = 1; };
EXPECT(Factorial<6>::value == 720);

template <typename T, int N = Count<T>::value, typename U = vector<float, N> > struct Defaults {
  using type = U;
};
EXPECT(same<Defaults<int2>::type, float2>);

template <bool B, typename T = void> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { using type = T; };
template <bool B, typename T = void> using If = typename EnableIf<B, T>::type;
template <typename T> struct Void { using type = void; };
template <typename T> T make();

template <typename T, typename = void> struct HasWeight { static const bool value = false; };
template <typename T> struct HasWeight<T, typename Void<decltype(make<T>().weight)>::type> {
  static const bool value = true;
};
struct Weighted { float weight; };
struct Plain { float other; };

// A failure inside HasWeight is no failure of the function that asks.
template <typename T> If<HasWeight<T>::value, int2> classify(T t);
template <typename T> If<!HasWeight<T>::value, int3> classify(T t);
EXPECT(same<decltype(classify(make<Plain>())), int3>);
EXPECT(same<decltype(classify(make<Weighted>())), int2>);

template <typename T> int1 rank(T t);
template <typename T, int N> int2 rank(vector<T, N> t);
template <int N> int3 rank(vector<uint, N> t);
int4 rank(uint4 t);
EXPECT(same<decltype(rank(1.0f)), int1> && same<decltype(rank(make<float2>())), int2>);
EXPECT(same<decltype(rank(make<uint2>())), int3> && same<decltype(rank(make<uint4>())), int4>);

template <typename T> struct Outer {
  template <typename U> struct Inner { using first = T; using second = U; };
  // Never used, so never checked for this T.
  T unsuitable(T t) { return t.missing; }
};
template <typename T> using Second = typename Outer<T>::template Inner<T[2]>::second;
EXPECT(same<Second<int>, int[2]> && same<Outer<bool>::Inner<int>::first, bool>);

template <typename T> struct IsVolatile { static const bool value = false; };
template <typename T> struct IsVolatile<volatile T> { static const bool value = true; };
EXPECT(IsVolatile<const volatile int>::value && !IsVolatile<const int>::value);

template <template <typename> class Trait, typename T> struct Apply : Trait<T> {};
EXPECT(Apply<Count, int3>::value == 3 && Apply<IsVolatile, volatile int>::value);
template <typename T, typename U> struct Rebind;
template <template <typename> class Holder, typename T, typename U> struct Rebind<Holder<T>, U> {
  using type = Holder<U>;
};
EXPECT(same<Rebind<Outer<int>, bool>::type, Outer<bool> >);

// Where all parameters have defaults, the brackets can be left out.
template <typename T = int> struct Optional { T value; };
EXPECT(same<Optional, Optional<int> > && sizeof(Optional) == 4);
StructuredBuffer<Optional> options;

// A default argument need not suit the calls that do not use it.
template <typename T> int2 defaulted(T t = make<Plain>());
EXPECT(same<decltype(defaulted(make<Weighted>())), int2> && same<decltype(defaulted<Plain>()), int2>);
