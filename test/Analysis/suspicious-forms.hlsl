// Slips that DXC warns of by default, and their look-alikes that it lets pass.

// RUN: %hlslspv -fsyntax-only %s -verify
// RUN: not %hlslspv -fsyntax-only %s -WX 2>&1 | FileCheck %s
// RUN: %hlslspv -fsyntax-only %s -WX -Wno-parentheses -Wno-unused -Wno-empty-body -Wno-switch
// CHECK: error: this condition assigns{{.*}} [-Werror,-Wparentheses]

#define NOTHING
#define IS_THREE(x) (x == 3)
#define EITHER(a, b, c) a || b && c

uint next(inout uint n) { return ++n; }

void conditions(uint n, uint2 v) {
  if (n = 2) {}          // expected-warning {{write '==' to compare}}
  while (n |= 1) break;  // expected-warning {{write '!=' to compare}}
  for (; v.x = 0;) {}    // expected-warning {{this condition assigns}}
  do {} while (n = 0);   // expected-warning {{this condition assigns}}
  if ((n == 2)) {}       // expected-warning {{suggest an assignment}}
  if ((n = 2)) {}
  if ((n + 1 == 2)) {}
  if (IS_THREE(n)) {}
}

void bodies(uint n) {
  if (n);                // expected-warning {{whole body of the 'if'}}
  for (; n < 4; ++n);    // expected-warning {{whole body of the 'for'}}
  { n = 1; }
  while (next(n) < 9);   // expected-warning {{whole body of the 'while'}}
    n = 2;
  while (next(n) < 9);
  if (n) NOTHING;
  if (n)
    ;
  if (n); else n = 1;
  if (n) if (n > 1) n = 1; else n = 2; // expected-warning {{belongs to the inner 'if'}}
}

void results(uint n, float3 v) {
  n == 3;                // expected-warning {{comparison is not used}}
  n + 1;                 // expected-warning {{expression is not used}}
  v.x;                   // expected-warning {{expression is not used}}
  normalize(v);          // expected-warning {{expression is not used}}
  for (n; n < 2; ++n) {} // expected-warning {{expression is not used}}
  IS_THREE(n);
  (void)n;
  next(n);
  n && next(n);
}

void precedence(uint n, bool a, bool b) {
  a = n & 1 == 1;        // expected-warning {{'==' is evaluated before '&'}}
  n = 1 << n + 1;        // expected-warning {{'+' is evaluated before '<<'}}
  a = a || b && n;       // expected-warning {{'&&' is evaluated before '||'}}
  n = n | n & 2;         // expected-warning {{'&' is evaluated before '|'}}
  n = n + a ? 1 : 2;     // expected-warning {{'+' is evaluated before '?:'}}
  a = n < 1 | n > 4;
  a = n < 1 | 2 > 4;
  a = a || (b && n);
  a = a || b && true;
  a = EITHER(a, b, n);
}

enum Side { Left, Right };

void labels(Side side) {
  switch (side) { case Left: break; } // expected-warning {{no case for 'Right'}}
  switch (side) { case Left: case Right: break; }
  switch (side) { default: break; }
}
