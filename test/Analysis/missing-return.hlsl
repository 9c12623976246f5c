// As in DXC, a missing return is an error that its group can turn off.
// RUN: %verify %s
// RUN: %execute -Wno-return-type
// EXEC: buffer Out = int 1
// EXEC: expect Out = int 5
RWStructuredBuffer<int> Out;

int positive(int x) {
  if (x > 0)
    return 5;
} // expected-error {{control can reach the end of 'positive' without returning a value}}

[shader("compute")] [numthreads(1, 1, 1)] void main() { Out[0] = positive(Out[0]); }
