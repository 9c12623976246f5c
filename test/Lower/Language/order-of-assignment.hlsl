// Operands run left to right, and an assignment evaluates its right side first and its left side once.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 0 0 1 0 13 5 11
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

static uint ticket;

uint take() { return ticket++; }

[numthreads(1, 1, 1)]
void main() {
  ticket = In[1];
  Out[take()] = take();
  Out[4] = 10;
  Out[take()] += take();
  Out[5] = ticket;
  Out[6] = ticket + (take(), ticket);
}
