// A test for a negative unsigned number is decided at compile time.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s --implicit-check-not=OpULess --implicit-check-not=OpUGreater
// EXEC: buffer In = int -1
// EXEC: expect Out = uint 0 1 1
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0] < 0;
  Out[1] = In[0] >= 0;
  Out[2] = (int)In[0] < 0; // CHECK: OpSLessThan
}
