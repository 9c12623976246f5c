// The default rules put `inner.pair` at bytes 12 to 19, which Vulkan refuses for a vector.
// RUN: %execute
// EXEC: buffer In = uint 0..11
// EXEC: expect Out = uint 3 4 9 10
struct Inner { uint lead; uint2 pair; };
struct Outer { uint lead; Inner inner; };
StructuredBuffer<Outer> In;
RWStructuredBuffer<uint2> Out;

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) { Out[i] = In[i].inner.pair; }
