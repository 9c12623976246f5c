// An if that only guards another merges with it, where skipping either gives the same values.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -E merged %s | FileCheck %s --check-prefix=ONE --implicit-check-not=OpBranchConditional
// RUN: %hlslspv -T cs_6_0 -E kept %s | FileCheck %s --check-prefix=SIX --implicit-check-not=OpBranchConditional
// ONE: OpBranchConditional
// SIX-COUNT-6: OpBranchConditional

// EXEC: buffer In = uint 0 1 2 3
// EXEC: expect Out = uint  0 0 0 7  7 7 7 6  0 0 9 0  9 9 6 9  0 0 0 0  1 2 1 4  0 0 0 5
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

uint both(uint x) {
  uint result = 7;
  if (x & 1)
    if (x & 2) {
      Out[x] = 7;
      result = 6;
    }
  return result;
}

uint secondOnly(uint x) {
  if (x & 1)
    return 9;
  uint upper = x >> 1;
  if (upper) {
    Out[8 + x] = 9;
    return 6;
  }
  return 9;
}

uint differently(uint x) {
  if (!(x & 1))
    return 1;
  if (!(x & 2))
    return 2;
  Out[24 + x] = 5;
  return 4;
}

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Out[4 + id] = both(In[id]);
  Out[12 + id] = secondOnly(In[id]);
  Out[20 + id] = differently(In[id]);
}

[numthreads(1, 1, 1)]
void merged() { Out[4] = secondOnly(In[0]); }

[numthreads(1, 1, 1)]
void kept(uint id : SV_GroupIndex) {
  Out[4] = differently(In[0]);
  [branch] if (id & 1)
    if (id & 2)
      Out[5] = 1;
  if (id & 4)
    if (In[id]) // A read may be out of bounds.
      Out[6] = 1;
}
