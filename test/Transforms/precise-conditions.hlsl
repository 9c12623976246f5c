// `precise` reaches whatever chooses its value.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 -O0 %s | FileCheck %s
// EXEC: buffer In = float 1 1e10 2e10 3e10 4e10 5e10 6e10 7e10 8e10 9e10 10e10 11e10 12e10 13e10 14e10 15e10
// EXEC: expect Out = float 1*15

// A sum and a difference in each of 15 cases; nothing in the last line.
// CHECK-COUNT-30: NoContraction
// CHECK-NOT:      NoContraction
StructuredBuffer<float> In;
RWStructuredBuffer<float> Out;

// 0 as written, but 1 if it is reassociated.
#define LOST(N) ((In[N] + In[0]) - In[N])

float returned() {
  if (LOST(7) != 0)
    return 0;
  return 1;
}

void setUnlessReturned(inout float x) {
  if (LOST(8) != 0)
    return;
  x = 1;
}

static float Global;
void setGlobal() { Global = 1; }

[noinline] void setIf(bool condition, inout float x) {
  if (condition)
    x = 1;
}

[numthreads(1, 1, 1)]
void main() {
  precise bool anded = LOST(1) == 0 && In[0] == 1;
  precise float chosen = LOST(2) == 0 ? In[0] : 0;
  precise float branched = 0, switched = 0, fallen = 0, counted = 0, called = 0;
  precise float left = 0, passed = 0, skipped = 0, repeated = 0;
  [branch] if (LOST(3) == 0)
    branched = 1;
  switch (int(LOST(4))) {
  case 0:
    switched = 1;
  }
  switch (int(In[0])) {
  case 1:
    if (LOST(5) != 0)
      break;
  case 2:
    fallen = 1;
  }
  for (int i = 0; i <= LOST(6); ++i)
    counted = i + 1;
  called = returned();
  setUnlessReturned(left);
  if (LOST(9) == 0)
    setGlobal();
  precise float global = Global;
  setIf(LOST(10) == 0, passed);
  for (int j = 0; j < In[0]; ++j) {
    if (LOST(11) != 0)
      continue;
    skipped = 1;
  }
  int k = 0;
  do
    repeated = ++k;
  while (k <= LOST(12));
  float table[2] = {1, 0}, slots[2] = {0, 0};
  precise float looked = table[int(LOST(13))];
  slots[int(LOST(14))] = 1;
  precise float placed = slots[0];
  precise bool ored = In[0] == 2 || LOST(15) == 0;

  const float all[] = {anded, chosen,  branched, switched, fallen, counted, called, left,
                       global, passed, skipped,  repeated, looked, placed,  ored};
  for (int n = 0; n < 15; ++n)
    if (In[0] * In[0] > 0)
      Out[n] = all[n];
}
