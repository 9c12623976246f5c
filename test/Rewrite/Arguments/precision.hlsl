// A variable of minimum precision cannot stand for a parameter of full precision.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: buffer In = uint 3
// EXEC: expect Out = uint 84934669 81 7 7 3
// CHECK-NOT: RelaxedPrecision
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;

void grow(inout uint v) {
  v <<= 20;
  for (uint i = 0; i < In[0]; ++i)
    v = v * 3 + 1;
  Out[0] = v;
  v >>= 20;
}
void fill(out float2 v) { v = 7; }

[numthreads(1, 1, 1)] void main() {
  min16uint small = In[0];
  grow(small);
  Out[1] = small;
  half4 wide = In[0];
  fill((half2)wide);
  Out[2] = wide.x, Out[3] = wide.y, Out[4] = wide.z;
}
