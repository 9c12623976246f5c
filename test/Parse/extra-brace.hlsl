// A missing `{` gives one error, not one for each statement after it.
// RUN: %verify %s

float inBlock(float x) {
  if (x > 0)
    x = 1;
  } // expected-error {{this '}' has no '{' to match}}
  return x + first; // expected-error {{undeclared identifier 'first'}}
}

float inBody(float x)
  x += 1; // expected-error {{expected '{'}}
  if (x > 2) {
    x = 2;
  }
  return x;
}

float after() { return inBody(1) + second; } // expected-error {{undeclared identifier 'second'}}

struct Open
  float4 position : SV_Position; // expected-error {{expected '{'}}
};
float4 reads(Open open) { return open.position; }
