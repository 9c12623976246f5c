// Writing a swizzle of a bool vector in a buffer changes only the named components.
// RUN: %execute
// RUN: %execute -fvk-portable-layout
// EXEC: buffer In = uint 0..4095
// EXEC: buffer Masks = uint 0..4095
// EXEC: expect Out = uint 1 1 0 1
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWStructuredBuffer<bool4> Masks;

[numthreads(1, 1, 1)]
void main() {
  Masks[0].zx = uint2(In[1], In[9]) > 5;
  bool4 mask = Masks[In[0]];
  for (uint i = 0; i < 4; ++i)
    Out[i] = mask[i] ? 1 : 0;
}
