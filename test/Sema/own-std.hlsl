// A shader's own std::is_same replaces the built-in one.
// RUN: %verify %s
// expected-no-diagnostics
namespace std {
template <class A, class B> struct is_same { static const int value = 7; };
}
_Static_assert(std::is_same<int, int>::value == 7, "the built-in one was taken");
