// An assignment evaluates its right side first, and its left side once.
// RUN: %execute
// EXEC: expect Out = uint 0 0 1 0 3 11 2
#include "../Inputs/tickets.hlsli"

uint replace(inout uint a) { a = 10; return 1; }

[numthreads(1, 1, 1)] void main() {
  uint a[5] = {0, 0, 0, 0, 0};
  a[take()] = take();
  a[take()] += take();
  for (uint i = 0; i < 5; ++i)
    put(a[i]);
  uint sum = 5;
  sum += replace(sum);
  put(sum);
  sum = 1;
  sum = sum++ + 1;
  put(sum);
}
