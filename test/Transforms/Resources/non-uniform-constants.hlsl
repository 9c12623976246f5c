// NonUniformResourceIndex of a constant still marks what is chosen among several,
// and keeps nothing from being folded.
// RUN: %hlslspv -T ps_6_0 -E unrolled %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E unrolled -O0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E selected %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E computed %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E returned %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E inStruct %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E inArray %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E lookedUp %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E known %s | FileCheck %s --check-prefix=KNOWN
// RUN: %hlslspv -T ps_6_0 -E known -fspv-flatten-resource-arrays %s | FileCheck %s --check-prefix=KNOWN
// CHECK:     OpCapability SampledImageArrayNonUniformIndexing
// KNOWN-NOT: NonUniformIndexing
// KNOWN-NOT: OpLoopMerge
// KNOWN-COUNT-2: OpImageFetch {{.*}}|ConstOffset
Texture2D Cascades[4];

float4 unrolled(float depth : DEPTH) : SV_Target {
  uint chosen = 3;
  [unroll] for (uint i = 0; i < 3; ++i)
    if (depth < i + 1) {
      chosen = NonUniformResourceIndex(i);
      break;
    }
  return Cascades[chosen].Load(0);
}

float4 selected(bool near : NEAR) : SV_Target {
  return Cascades[near ? NonUniformResourceIndex(1) : 2].Load(0);
}

float4 computed(bool near : NEAR) : SV_Target {
  uint chosen = 0;
  [branch] if (near)
    chosen = NonUniformResourceIndex(uint2(1, 2)).x * 2 + 1;
  return Cascades[chosen].Load(0);
}

[noinline] uint pick(bool near) {
  if (near)
    return NonUniformResourceIndex(1);
  return 0;
}
float4 returned(bool near : NEAR) : SV_Target { return Cascades[pick(near)].Load(0); }

struct Choice {
  uint index;
  float weight;
};
float4 inStruct(bool near : NEAR) : SV_Target {
  Choice first = {NonUniformResourceIndex(1), 0.5}, second = {2, 1};
  Choice chosen = near ? first : second;
  return Cascades[chosen.index].Load(0) * chosen.weight;
}

float4 inArray(uint i : INDEX) : SV_Target {
  uint indices[] = {NonUniformResourceIndex(3), NonUniformResourceIndex(1)};
  return Cascades[indices[i]].Load(0);
}

static const uint Table[] = {3, 1, 2};
float4 lookedUp(bool near : NEAR) : SV_Target {
  uint chosen = 0;
  if (near)
    chosen = Table[NonUniformResourceIndex(1)];
  return Cascades[chosen].Load(0);
}

float4 known() : SV_Target {
  float4 sum = 0;
  [unroll] for (int i = NonUniformResourceIndex(0); i < 2; ++i)
    sum += Cascades[NonUniformResourceIndex(i) + 1].Load(0, int2(i, 1));
  return sum;
}
