// One mistake gives one error, and what follows it is still checked.
// RUN: %verify %s

float missingSemicolon() {
  float a = 1 // expected-error {{expected ';' after the declaration}}
  a += 2      // expected-error {{expected ';' after the expression}}
  return a    // expected-error {{expected ';' after the statement}}
}

struct NoSemicolon {
  int a;
} // expected-error {{expected ';' after the declaration}}
NoSemicolon stillDeclared;

float brokenExpressions(float x) {
  float a = (x + ; // expected-error {{expected an expression}}
  float b = max(x, 1; // expected-error {{expected ')'}}
  float c[2] = {1, 2; // expected-error {{expected '}'}}
  return a + b + c[0] + first; // expected-error {{undeclared identifier 'first'}}
}

void brokenHeaders(int n) {
  for (int i = 0; i < ; ++i) { // expected-error {{expected an expression}}
    n += i;
  }
  if (n > ) { // expected-error {{expected an expression}}
    n = 1;
  } else {
    n = 2;
  }
  if n > 1 { // expected-error {{expected '('}}
    n = 0;
  }
  do
    --n;
  while (n) // expected-error {{expected ';' after the loop}}
  n = second; // expected-error {{undeclared identifier 'second'}}
}

// Uses of what failed to be declared are quiet.
Unknown global; // expected-error {{unknown type name 'Unknown'}}
typedef Missing Alias; // expected-error {{unknown type name 'Missing'}}
Alias broken(Alias a) { return a; }
float takesUnknown(Absent a) { return a.x; } // expected-error {{unknown type name 'Absent'}}
struct Partial {
  Nothing a; // expected-error {{unknown type name 'Nothing'}}
  int b;
};
float usesThem(Partial p) {
  Partial q = {1, 2, 3};
  return global.x + broken(1).y + takesUnknown(2) + p.a.z + p.b;
}

float unclosedParameters(float a, { return a; } // expected-error {{expected a type}}
float callsIt() { return unclosedParameters(1, 2); }

} // expected-error {{this '}' has no '{' to match}}
42; // expected-error {{expected a declaration}}

float brokenInitializer() {
  float a = third; // expected-error {{undeclared identifier 'third'}}
  return a.q; // expected-error {{'q'}}
}

// A missing declaration is reported at its first use.
float usesTwice() {
  float a = fourth; // expected-error {{undeclared identifier 'fourth'}}
  return a + fourth;
}

// What a skipped statement or member may have declared is not missed.
struct Damaged {
  float 3 position; // expected-error {{expected a name}}
};
float skipped(Damaged d) {
  float 2 lost = 1; // expected-error {{expected a name}}
  return lost + d.position;
}

void unclosedCondition(int n) {
  if (n > 1 { // expected-error {{expected ')'}}
    n = fifth; // expected-error {{undeclared identifier 'fifth'}}
  }
}

float2 misplacedList(float2 v) {
  v = {1, 2}; // expected-error {{a list in braces can only initialize a variable}}
  return v;
}
