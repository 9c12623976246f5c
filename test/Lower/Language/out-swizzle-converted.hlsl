// An out argument that is a swizzle of another element type is converted and written to just those components.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 6 8 8 2 2 1
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

[numthreads(1, 1, 1)]
void main() {
  int4 whole = In[8];
  float2 rest = modf(float2(In[10], In[25]) * 0.25, whole.wx);
  for (uint i = 0; i < 4; ++i)
    Out[i] = whole[i];
  Out[4] = rest.x * 4;
  Out[5] = rest.y * 4;
}
