// RUN: %verify -HV 2016 %s
enum Mode { On }; // expected-error {{enums need -HV 2017 or later}}
template <typename T> T same(T t) { return t; } // expected-error {{templates need -HV 2021 or later}}
struct S {
  uint low : 4; // expected-error {{bit-fields need -HV 2021 or later}}
  S operator+(S other) { return other; } // expected-error {{overloaded operators need -HV 2021 or later}}
};

int loopVariablesOutliveTheirLoops() {
  for (int i = 0; i < 2; ++i) {}
  for (int i = 0; i < 3; ++i) {} // expected-warning {{redefinition of 'i', whose 'for' loop does not end its scope before HLSL 2021}}
  return i;
}
