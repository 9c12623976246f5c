// What C++ has and HLSL lacks is named as such.
// RUN: %verify %s

struct S {
  S(int a) {} // expected-error {{HLSL has no constructors}}
  ~S() {} // expected-error {{HLSL has no destructors}}
  operator int() { return 1; } // expected-error {{HLSL has no conversion operators}}
  int a;
};
void pointer(int *p); // expected-error {{HLSL has no pointers}}
void reference(int &r); // expected-error {{HLSL has no references}}
void variadic(int a, ...); // expected-error {{HLSL has no variadic functions}}
union U { int a; }; // expected-error {{HLSL has no 'union'}}
constexpr int N = 1; // expected-error {{HLSL has no 'constexpr'}}
template <typename... Ts> struct Pack {}; // expected-error {{HLSL has no variadic templates}}


void body(S s) {
  int a = s->a; // expected-error {{HLSL has no pointers}}
  int b = static_cast<int>(1.5); // expected-error {{HLSL has no 'static_cast'}}
  float2 c(1, 2); // expected-error {{HLSL has no initialization in parentheses}}
}
