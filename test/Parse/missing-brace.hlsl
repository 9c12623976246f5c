// A function that lacks its last brace ends where the next one begins.
// RUN: %verify %s

void unclosedBody(int n) { // expected-note {{to match this '{'}}
  if (n) {
    n = 1;
}
int afterUnclosed() { return 1; } // expected-error {{expected '}'}}
static int last = afterUnclosed() + fourth; // expected-error {{undeclared identifier 'fourth'}}
