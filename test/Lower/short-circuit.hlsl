// Conditional operands are skipped in HLSL 2021, and all evaluated before it.
// RUN: %execute(NEW)
// RUN: %execute(OLD) -HV 2018
// EXEC: buffer In = uint 0 1
// NEW: expect Out = uint 0 1 5 4 1
// OLD: expect Out = uint 0 1 5 15 1
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

static uint ran;

uint run(uint bit, uint result) {
  ran |= bit;
  return result;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0] && run(1, 1);
  Out[1] = In[1] || run(2, 0);
  Out[2] = In[1] ? run(4, 5) : run(8, 6);
  Out[3] = ran;
  Out[4] = In[1] && !In[0];
}
