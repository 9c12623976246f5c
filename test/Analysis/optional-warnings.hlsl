// DXC's groups that are off by default.

// RUN: %hlslspv -fsyntax-only %s -verify=quiet
// RUN: %hlslspv -fsyntax-only %s -verify=unused -Wall
// RUN: %hlslspv -fsyntax-only %s -verify=parameter -Wunused-parameter
// RUN: %hlslspv -fsyntax-only %s -verify=shadow -Wshadow
// RUN: %hlslspv -fsyntax-only %s -verify=float -Wfloat-conversion
// RUN: %hlslspv -fsyntax-only %s -verify=float,sign -Wconversion
// quiet-no-diagnostics

static uint count; // shadow-note {{declared here}}

struct Box {
  uint size; // shadow-note {{declared here}}
  uint grown(uint size) { return size + 1; } // shadow-warning {{'size' hides a field}}
  static uint twice(uint size) { return 2 * size; }
};

uint scopes(uint n, // shadow-note {{declared here}}
            uint spare) { // parameter-warning {{'spare' is not used}}
  uint idle = 1; // unused-warning {{'idle' is not used}}
  { uint n = 2; count += n; } // shadow-warning {{'n' hides a variable}}
  { uint later = 1; count += later; }
  uint count = n, later = 3; // shadow-warning {{'count' hides a variable}}
  return count + later;
}

static uint later;

int convert(float x, uint u) {
  int i = x; // float-warning {{from 'float' to 'int' drops the fraction}}
  i = u;     // sign-warning {{may change the sign}}
  i = (int)x;
  i = u & 1;
  i = 2.0f;
  return i * x; // float-warning {{drops the fraction}}
}
