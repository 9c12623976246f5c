// Arguments are evaluated left to right, and a later one does not change the value of an earlier one.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 123 445 789
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

struct Box {
  uint value;
};

static uint ticket;

uint take() { return ticket++; }
uint digits(uint a, uint b, uint c) { return a * 100 + b * 10 + c; }
uint boxed(Box a, uint b, Box c) { return digits(a.value, b, c.value); }

[numthreads(1, 1, 1)]
void main() {
  ticket = In[1];
  Out[0] = digits(take(), take(), take());
  Out[1] = digits(ticket, take(), ticket);
  Box box = {In[7]};
  Out[2] = boxed(box, (box.value += 2) - 1, box);
}
