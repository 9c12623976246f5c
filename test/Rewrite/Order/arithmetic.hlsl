// The left operand of an operator comes first.
// RUN: %execute
// EXEC: expect Out = uint 12 1 45 71 0
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  put(take() * 10 + take());
  put(Ticket < take());
  uint a = 4;
  put(a * 10 + ++a);
  put((a = 7) * 10 + (a = 1));
  put(a++ == a);
}
