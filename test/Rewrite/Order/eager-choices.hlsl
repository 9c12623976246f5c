// Before HLSL 2021, every operand of a choice is evaluated, in order.
// RUN: %execute -HV 2018
// EXEC: expect Out = uint 2 3 1 5
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  put(take() == 1 ? take() : take());
  put(Ticket);
  put(take() == 4 && take() == 5);
  put(Ticket);
}
