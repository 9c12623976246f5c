// Nested [unroll] loops whose inner bound comes from the outer counter sort an inout array correctly.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 2 8 13 21 40
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

void insert(inout uint keys[5], int from) {
  [unroll] for (int i = from; i > 0; --i) {
    if (keys[i - 1] <= keys[i])
      return;
    uint larger = keys[i - 1];
    keys[i - 1] = keys[i];
    keys[i] = larger;
  }
}

[numthreads(1, 1, 1)]
void main() {
  uint keys[5] = {In[21], In[8], In[40], In[2], In[13]};
  [unroll] for (int next = 1; next < 5; ++next)
    insert(keys, next);
  [unroll] for (int k = 0; k < 5; ++k)
    Out[k] = keys[k];
}
