// Lanes that fall into a case, or reach it by another label, run it together.
// RUN: %execute -fspv-target-env=vulkan1.1
// RUN: %hlslspv -T cs_6_0 -E falls -fspv-target-env=vulkan1.1 %s | FileCheck %s --check-prefix=FALLS
// RUN: %hlslspv -T cs_6_0 -E labels -fspv-target-env=vulkan1.1 %s | FileCheck %s --check-prefix=LABELS
// RUN: %hlslspv -T ps_6_0 -E derives %s | FileCheck %s --check-prefix=DERIVES
// RUN: %hlslspv -T cs_6_0 -E unchanged -fspv-target-env=vulkan1.1 %s \
// RUN:   | FileCheck %s --check-prefix=UNCHANGED --implicit-check-not=OpSelect{{[[:space:]]}}
// EXEC: buffer In = int 0 1 2 3
// EXEC: expect Out = uint 14 4 14 4  123 23 3 7  124 1 4 24  13 3 3 0  22 42 4 11
StructuredBuffer<int> In;
RWStructuredBuffer<uint> Out;

uint lanes() { return WaveActiveCountBits(true); }
[noinline] uint lanesInCall() { return lanes(); }

uint simple(int s) {
  uint score = 0;
  switch (s % 2) {
  case 0:
    score = 10;
  case 1:
    score += lanes();
  }
  return score;
}

uint chain(int s) {
  uint digits = 0;
  switch (s - 1) {
  case -1:
    digits = lanes();
  case 0:
    digits = digits * 10 + lanesInCall();
  case 1:
    digits = digits * 10 + lanes();
    break;
  default:
    digits = 7;
  }
  return digits;
}

// The default is in the middle, and lane 1 leaves on the way.
uint leaves(int s) {
  uint digits = 0;
  switch (int64_t(s) << 32) {
  case 0:
  case 1ll << 32:
    digits = 1;
    if (s == 1)
      break;
  default:
    digits = digits * 10 + lanes();
  case 2ll << 32:
    digits = digits * 10 + lanes() + 1;
  }
  return digits;
}

// The last case needs no partners, and is still fallen into.
uint tail(int s) {
  uint digits = 0;
  switch (s) {
  case 0:
    digits = 10;
  case 1:
  case 2:
    digits += lanes();
  case 3:
    Out[15] = 0;
  }
  return digits;
}

// Two runs, in a loop.
uint looped(int s) {
  uint sum = 0;
  for (int i = 0; i < In[2]; ++i) {
    switch (s + 4 * i) {
    case 0:
      sum += 20;
    case 1:
      sum += lanes();
      continue;
    case 3:
      sum += 9;
    case 2:
      sum += lanes();
      break;
    case 5:
      return sum + 40;
    case 6:
      sum += 2;
    }
  }
  return sum;
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  const int s = In[lane];
  Out[lane] = simple(s);
  Out[4 + lane] = chain(s);
  Out[8 + lane] = leaves(s);
  Out[12 + lane] = tail(s);
  Out[16 + lane] = looped(s);
}

// One label leads to the wave operation, which follows the merge of an if.
// FALLS:      OpSwitch {{%[0-9]+}} {{%[0-9]+}} 0 [[CASE:%[0-9]+]]{{$}}
// FALLS-NEXT: [[CASE]] = OpLabel
// FALLS-NEXT: OpSelectionMerge [[JOIN:%[0-9]+]]
// FALLS:      [[JOIN]] = OpLabel
// FALLS-NOT:  OpLabel
// FALLS:      OpGroupNonUniformBallot
[numthreads(4, 1, 1)]
void falls(uint lane : SV_GroupIndex) { Out[lane] = simple(In[lane]); }

// LABELS: [[CASE:%[0-9]+]] = OpSelect %uint {{%[0-9]+}} %uint_0 {{%[0-9]+}}
// LABELS: OpSwitch [[CASE]] {{%[0-9]+}} 0 {{%[0-9]+$}}
[numthreads(4, 1, 1)]
void labels(uint lane : SV_GroupIndex) {
  switch (lane) {
  case 2:
  case 3:
    Out[lane] = lanes();
  }
}

// DERIVES: OpSwitch {{%[0-9]+}} {{%[0-9]+}} 0 {{%[0-9]+$}}
float derives(uint s : S, float x : X) : SV_Target {
  switch (s) {
  case 4:
    x *= x;
  case 5:
    x = ddx(x);
  }
  return x;
}

// No partners after the fall, or a selector that all lanes share.
// UNCHANGED-COUNT-2: OpSwitch {{%[0-9]+}} {{%[0-9]+}} 4 {{%[0-9]+}} 5
[numthreads(4, 1, 1)]
void unchanged(uint lane : SV_GroupIndex) {
  switch (lane) {
  case 4:
    Out[0] = lanes();
  case 5:
    Out[1] = 1;
  }
  switch (In[0]) {
  case 4:
    Out[2] = 1;
  case 5:
    Out[3] = lanes();
  }
}
