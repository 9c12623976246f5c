// Templates that are defined outside of where they are declared.
// RUN: %execute
// EXEC: expect Out = int 1 2 3 4 5 6
RWStructuredBuffer<int> Out;

template <class T, int N = 0> struct Pick { int get(); };
template <class T> struct Pick<T[2]> { int get(); };
template <class T, int N> struct Pick<vector<T, N>, 0> {
  static const int Size;
  template <class U> U twice();
};
static Pick<int[2]> Early;

template <class T, int N> int Pick<T, N>::get() { return 1; }
template <class U> int Pick<U[2]>::get() { return sizeof(U) / 2; }
template <class T, int N> const int Pick<vector<T, N>, 0>::Size = N;
template <class T, int N> template <class U> U Pick<vector<T, N>, 0>::twice() { return 2 * N; }

template <class T> struct Outer { struct Inner; };
template <class T> struct Outer<T>::Inner { T value; };

namespace library {
static const int Five = 5;
template <class T> struct Later;
}
template <class T> struct library::Later {
  static const T value = Five;
};

[numthreads(1, 1, 1)]
void main() {
  Pick<int> plain;
  Pick<float2> pair;
  Out[0] = plain.get();
  Out[1] = Early.get();
  Out[2] = Pick<int3>::Size;
  Out[3] = pair.twice<int>();
  Out[4] = library::Later<int>::value;
  Outer<float>::Inner inner = {1.5};
  Out[5] = inner.value * 4;
}
