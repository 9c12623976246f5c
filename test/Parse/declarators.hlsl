// RUN: %verify %s
void redefines(uint x) { // expected-note {{the earlier declaration is here}}
  uint(x); // expected-error {{redefinition of 'x'}}
}

void prototypes() {
  int later(float (x), int (y));
  int value(float(1)); // expected-error {{initialization in parentheses}}
}

static float (unclosed[2]; // expected-error {{expected ')'}}
static float (); // expected-error {{expected a name}}
