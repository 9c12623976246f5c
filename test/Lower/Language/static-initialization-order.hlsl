// Static globals are initialized in order before main, and a static local once, on first use.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 5 11 0 31 32 33
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

static uint base = In[5];
static uint derived[2] = {base * 2, base * 2 + 1};
static uint untouched;

uint serial(uint start) {
  static uint last = start;
  return ++last;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = base;
  base = 0;
  Out[1] = derived[In[1]];
  Out[2] = untouched;
  for (uint i = 0; i < In[3]; ++i)
    Out[3 + i] = serial(30 + 100 * i);
}
