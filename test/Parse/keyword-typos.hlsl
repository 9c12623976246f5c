// A misspelt keyword is read as the right one, so nothing else goes wrong.
// RUN: %verify %s
// RUN: cp %s %t.hlsl && %hlslspv -T lib_6_9 -fixit %t.hlsl || true
// RUN: %hlslspv -T lib_6_9 -fsyntax-only %t.hlsl

stuct Light { // expected-error {{'stuct'; did you mean 'struct'?}}
  float power;
};
cbufer Frame : register(b0) { // expected-error {{did you mean 'cbuffer'?}}
  Light sun;
};
static cosnt int Count = 2; // expected-error {{did you mean 'const'?}}
groupshard float sums[Count]; // expected-error {{did you mean 'groupshared'?}}

float total(inuot float x) { // expected-error {{did you mean 'inout'?}}
  fro (int i = 0; i < Count; ++i) { // expected-error {{did you mean 'for'?}}
    x += sums[i];
    brek; // expected-error {{did you mean 'break'?}}
  }
  whlie (x > 1) // expected-error {{did you mean 'while'?}}
    x /= 2;
  if (x > 0)
    x = 1;
  esle { // expected-error {{did you mean 'else'?}}
    x = 0;
  }
  retrun x + sun.power; // expected-error {{did you mean 'return'?}}
}
