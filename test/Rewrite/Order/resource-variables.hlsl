// A resource in a variable is chosen before later operands replace it.
// RUN: %execute
// EXEC: buffer A = uint 1 2
// EXEC: buffer B = uint 3 4
// EXEC: expect Out = uint 2 13
#include "../Inputs/tickets.hlsli"
StructuredBuffer<uint> A, B;
static StructuredBuffer<uint> Current;

uint useB() { Current = B; return 1; }
uint both(StructuredBuffer<uint> x, StructuredBuffer<uint> y) { return x[0] * 10 + y[0]; }

[numthreads(1, 1, 1)] void main() {
  Current = A;
  put(Current[useB()]);
  Current = A;
  put(both(Current, Current = B));
}
