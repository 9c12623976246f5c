// RUN: %verify %s
struct A { int a; };
struct B { int b; };
interface Shape { float area(); };
struct Fine : A, Shape { float area() { return a; } };
struct Two : A, B {}; // expected-error {{a struct can derive from only one struct}}
struct OnVector : float4 {}; // expected-error {{'float4' cannot be a base: it is not a struct or an interface}}
interface Stateful { int count; }; // expected-error {{an interface cannot have fields}}

struct Members {
  Members self; // expected-error {{type 'Members' is incomplete}}
  int initialized = 1; // expected-error {{a field cannot have an initializer}}
  int twice; // expected-note {{the earlier declaration is here}}
  int twice; // expected-error {{redefinition of 'twice'}}
  float fraction : 3; // expected-error {{a bit-field needs an integer or enum type, not 'float'}}
  uint wide : 33; // expected-error {{the width of this bit-field must be from 1 to 32, not 33}}
  uint : 0;
};

enum Fraction : float { Half }; // expected-error {{an enum's underlying type must be an integer scalar, not 'float'}}
enum Counted { First = 3, Second, Sum = First + Second };
_Static_assert(Sum == 7, "enumerators count on");

struct Nested {
  struct { int f(); }; // expected-error {{an anonymous struct must be a member, without bases or methods; name the member after the '}'}}
  struct { int kept; } named;
  enum { Unnamed };
};
int readLost(Nested n) { return n.lost; }
cbuffer Constants {
  struct { float lost; }; // expected-error {{name the variable after the '}'}}
}
void local() {
  class { int lost; }; // expected-error {{name the variable after the '}'}}
}
