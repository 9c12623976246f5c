// The idioms by which template libraries ask about types.
// RUN: %verify %s
// expected-no-diagnostics

template <class A, class B> struct Same { static const bool value = false; };
template <class A> struct Same<A, A> { static const bool value = true; };
template <class> struct Void { using type = void; };

// A call that is never evaluated needs no valid body.
template <class T> T declval() {}
_Static_assert(Same<decltype(declval<float2>() * 2), float2>::value, "");
_Static_assert(sizeof(declval<uint3>()) == 12, "");

// An element's type is a reference, which makes no array.
template <class T> struct AddReference {
  static T member[1];
  using type = decltype(member[0]);
};
template <class T, class = void> struct IsReference { static const bool value = true; };
template <class T> struct IsReference<T, typename Void<T[1]>::type> {
  static const bool value = false;
};
using Reference = AddReference<int>::type;
_Static_assert(IsReference<Reference>::value && !IsReference<int>::value, "");
_Static_assert(!Same<Reference, int>::value, "");

// What is declared with one is a plain value.
static Reference plain = Reference(1.5);
static vector<Reference, 2> pair;
_Static_assert(Same<decltype(plain), int>::value && Same<decltype(pair), int2>::value, "");

// A swizzle that can be written is a reference too.
_Static_assert(Same<decltype(pair.x), Reference>::value && Same<decltype(pair.xx), int2>::value, "");

uint advance(inout uint state);
_Static_assert(Same<decltype(advance(declval<uint>())), uint>::value, "");

namespace traits {
template <class T> struct Size;
}
template <> struct ::traits::Size<int> { static const uint value = 4; };
template <class T> struct ::traits::Size<T[2]> { static const uint value = 2 * Size<T>::value; };
_Static_assert(traits::Size<int[2]>::value == 8, "");
