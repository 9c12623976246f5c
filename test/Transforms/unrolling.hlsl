// Unrolled loops with every way out of an iteration.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// CHECK-NOT: OpLoopMerge
// CHECK-NOT: OpVariable {{.*}} Function
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 3 99 12 10 8
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

uint find(uint wanted) {
  uint squares[12];
  [unroll] for (uint i = 0; i < 12; ++i)
    squares[i] = In[1] * i * i;
  [unroll] for (uint k = 0; k < 12; ++k)
    if (squares[k] == wanted)
      return k;
  return 99;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = find(In[9]);
  Out[1] = find(In[8]);

  uint sum = 0;
  [unroll] for (uint i = 0; i < 9; ++i) {
    if (In[i] & 1)
      continue;
    if (In[i] > 6)
      break;
    sum += i;
  }
  Out[2] = sum;

  // The inner count depends on the outer counter.
  sum = 0;
  [unroll] for (uint a = 0; a < 4; ++a)
    [unroll] for (uint b = 0; b <= a; ++b)
      sum += In[1];
  Out[3] = sum;

  uint power = 1;
  sum = In[1];
  [unroll] do {
    sum += power;
    power *= 2;
  } while (power < 8);
  Out[4] = sum;
}
