// The operands in a loop's header keep their order in every iteration.
// RUN: %execute
// EXEC: expect Out = uint 3 12 34 2
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  uint rounds = 0;
  while (take() < take() && Ticket < 8)
    ++rounds;
  put(rounds);
  Ticket = 0;
  for (uint i = 0; i < 2; put(take() * 10 + take()))
    ++i;
  rounds = 0;
  do
    ++rounds;
  while (Ticket < take() && rounds < 2);
  put(rounds);
}
