// Debug information changes neither a result nor what the shader binds.
// RUN: %execute
// RUN: %execute -Zi
// RUN: %execute -Zi -fspv-debug=vulkan-with-source -fspv-extension=SPV_KHR_multiview
// RUN: %execute -fspv-debug=vulkan -fspv-target-env=vulkan1.3
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | FileCheck %s --implicit-check-not=%Unused --implicit-check-not=Float64
// CHECK: OpDecorate %Out Binding
// EXEC: buffer In = uint 3 1 4 1 5
// EXEC: buffer Unused = uint 0
// EXEC: expect Out = uint 14 5 1 21 7 4 12
StructuredBuffer<uint> In;
StructuredBuffer<uint> Unused;
RWStructuredBuffer<uint> Out;
static uint Calls = 2;

struct Range {
  uint total;
  uint2 bounds;
  void add(uint value) {
    total += value;
    bounds = uint2(max(bounds.x, value), min(bounds.y, value));
    ++Calls;
  }
};

uint find(StructuredBuffer<uint> values, uint wanted) {
  for (uint i = 0; i < 5; ++i)
    if (values[i] == wanted)
      return i;
  return 99;
}

void weigh(uint kind, inout uint weight) {
  switch (kind) {
  case 3: weight += 10;
  case 4: weight += 1; break;
  default: weight *= 2;
  }
}

[numthreads(1, 1, 1)] void main() {
  uint neverRead = Unused[0];
  double neverNeeded = 2.5;
  Range range = {0, 0, 99};
  uint copies[5];
  [unroll] for (uint i = 0; i < 5; ++i) {
    copies[i] = In[i];
    range.add(copies[i]);
  }
  uint weight = 5;
  weigh(In[1], weight);
  weigh(In[0], weight);
  float2x2 m = float2x2(1, 2, 3, 4);
  m[1].x *= copies[In[1] + 1];

  Out[0] = range.total;
  Out[1] = range.bounds.x;
  Out[2] = range.bounds.y;
  Out[3] = weight;
  Out[4] = Calls;
  Out[5] = find(In, 5);
  Out[6] = m._21;
}
