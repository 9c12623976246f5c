// A conditional operand writes only if it is reached.
// RUN: %execute
// EXEC: expect Out = uint 0 1 10 1
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
  uint a = 0, b = 0;
  bool both = zero != 0 && ++a > 0;
  put(a);
  bool either = zero == 0 || (b = 5) > 0;
  put(either + b);
  uint chosen = zero == 0 ? ++a : ++b;
  put(a * 10 + b);
  put(chosen);
}
