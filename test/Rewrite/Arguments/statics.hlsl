// A function does not see its writes to a parameter in the static that was passed.
// RUN: %execute
// EXEC: expect Out = uint 61 6 7
#include "../Inputs/tickets.hlsli"
static uint Total = 1;
uint add(inout uint x) { x += 5; return x * 10 + Total; }
void overwrite(inout uint x) { x = 7; Total = 9; }

[numthreads(1, 1, 1)] void main() {
  put(add(Total));
  put(Total);
  overwrite(Total);
  put(Total);
}
