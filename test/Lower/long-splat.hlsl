// A loop fills an array that has more elements than an instruction has words.
// RUN: %hlslspv -T cs_6_0 -DLENGTH=70000 %s -Fo %t.spv
// RUN: %execute -DLENGTH=130
// EXEC: buffer In = uint 3 129
// EXEC: expect Out = uint 3
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint all[LENGTH] = (uint[LENGTH])In[0];
  Out[0] = all[In[1]];
}
