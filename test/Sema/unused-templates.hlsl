// A template is checked before any use, as far as its tokens allow.

// RUN: %hlslspv -fsyntax-only %s -verify

static const uint Known = 2;

template <class T = Absent> void typed() {}     // expected-error {{'Absent'}}
template <uint N = Nowhere> struct Counted {};  // expected-error {{'Nowhere'}}
template <class T> T cut(T x) { return x * ; }  // expected-error {{an operand after '*'}}
template <class T> T lost(T x) { return x + stray; } // expected-error {{'stray'}}

template <class T = uint, class U = T, uint N = Known> T fine(T x) {
  T a = x, b = a + Known * N;
  vector<T, 2> v = a + declaredLater(b) + T::member + x.field;
  [unroll] for (uint i = RAY_FLAG_NONE; i < 2; ++i)
    v += i ? b : a;
  return v.x;
}

struct Early {
  template <class T> T add(T x) { return x + late; }
  uint late;
};
