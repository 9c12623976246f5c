// RUN: %verify %s
namespace a { static int shared_name; }
namespace b { static int shared_name; }
using namespace a;
using namespace b;
static int copy = shared_name; // expected-error {{reference to 'shared_name' is ambiguous}}

struct S { int m; };
using namespace S; // expected-error {{'S' is not a namespace}}
copy variable; // expected-error {{'copy' is not a type}}
static int part = copy::x; // expected-error {{'copy' is not a namespace, struct or enum}}
using a::nothing; // expected-error {{no member named 'nothing' in 'a'}}

int scopesEnd() {
  for (int i = 0; i < 2; ++i) {}
  { int j = 0; }
  return i // expected-error {{undeclared identifier 'i'}}
       + j; // expected-error {{undeclared identifier 'j'}}
}
