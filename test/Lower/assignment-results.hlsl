// An assignment names its place again, and its value is the one that it stored.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -E chain -O0 %s | FileCheck %s
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 7 12 2 9
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  (Out[0] = In[3]) += In[4];
  ++(Out[1] = In[5]) *= 2;
  uint2 pair = 0;
  (pair.yx = uint2(In[1], In[2])).x = In[9];
  Out[2] = pair.x;
  Out[3] = pair.y;
}

// CHECK:     OpStore
// CHECK-NOT: OpLoad
[numthreads(1, 1, 1)]
void chain() { Out[0] = Out[1] = 4; }
