// Short-circuit operators in a loop's condition and step skip their right side just as they do elsewhere.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 3 3 4 2 7
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

static uint probes;

bool below(uint value, uint limit) {
  ++probes;
  return value < limit;
}

[numthreads(1, 1, 1)]
void main() {
  uint n = 0;
  while (n < In[3] && below(n, 10))
    ++n;
  Out[0] = n;
  Out[1] = probes;

  probes = n = 0;
  do
    ++n;
  while (n < In[3] || below(n, 4));
  Out[2] = n;
  Out[3] = probes;

  for (n = 0; n < In[6]; n += n < 2 ? 1 : 5) {}
  Out[4] = n;
}
