// A method does not see its writes to a parameter in the member that was passed.
// RUN: %execute
// EXEC: expect Out = uint 51 5 21
#include "../Inputs/tickets.hlsli"
struct Counter {
  uint count;
  uint set(out uint x, uint value) { x = value; return x * 10 + count; }
  uint setOwn() { return set(count, 2); }
};

[numthreads(1, 1, 1)] void main() {
  Counter c = {1};
  put(c.set(c.count, 5));
  put(c.count);
  c.count = 1;
  put(c.setOwn());
}
