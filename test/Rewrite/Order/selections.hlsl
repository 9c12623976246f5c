// The operands of an `if`'s or a `switch`'s condition keep their order.
// RUN: %execute
// EXEC: expect Out = uint 1 34
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  if (Ticket == 9)
    put(9);
  else if (take() < take())
    put(1);
  else
    put(0);
  switch (take() * 10 + take()) {
  case 34:
    put(34);
    break;
  default:
    put(43);
  }
}
