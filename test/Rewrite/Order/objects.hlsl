// A method's object is chosen before its arguments, and read after them.
// RUN: %execute
// EXEC: expect Out = uint 12 73
#include "../Inputs/tickets.hlsli"
struct Box {
  uint value;
  uint with(uint more) { return value * 10 + more; }
};

[numthreads(1, 1, 1)] void main() {
  Box boxes[3] = {0, 1, 2};
  put(boxes[take()].with(take()));
  put(boxes[0].with((boxes[0].value = 7, take())));
}
