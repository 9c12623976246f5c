// A buffer returned by a function, even from several return statements, can be indexed at once and the call runs once.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 6 4 2
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

static uint uses = 0;

RWStructuredBuffer<uint> results(uint weight) {
  if (weight == 0)
    return Out;
  uses += weight;
  return Out;
}

[numthreads(1, 1, 1)]
void main() {
  results(In[0])[0] = In[6];
  results(In[2])[1] += In[4];
  Out[2] = uses;
}
