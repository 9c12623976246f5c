// HLSL 2016 only warns of an index outside an array.
// RUN: %verify -HV 2016 %s
int past(int list[2]) { return list[2]; } // expected-warning {{index 2 is outside 'int[2]'}}
