// A quad is two by two threads, or four in a row if the group is a row.
// RUN: %hlslspv -T cs_6_6 -DSIZE=2,2,1 %s | FileCheck %s --check-prefix=QUADS
// RUN: %hlslspv -T cs_6_6 -DSIZE=8,1,1 %s | FileCheck %s --check-prefix=ROW
// RUN: %hlslspv -T cs_6_6 -DSIZE=3,2,1 -verify %s
// RUN: %hlslspv -T cs_6_6 -DSIZE=2,2,1 -E Swap -fspv-target-env=vulkan1.1 %s | FileCheck %s --check-prefix=QUADS
// RUN: %hlslspv -T cs_6_6 -DSIZE=3,2,1 -E Swap -fspv-target-env=vulkan1.1 %s | not grep DerivativeGroup

// QUADS: OpExecutionMode %{{main|Swap}} DerivativeGroupQuads
// ROW: OpExecutionMode %main DerivativeGroupLinear

RWStructuredBuffer<float> Out;

[numthreads(SIZE)]
void main(uint id : SV_GroupIndex) {
  Out[id] = ddx(Out[id]); // expected-error {{derivatives need numthreads(4n, 1, 1), or an even width and height}}
}

[numthreads(SIZE)]
void Swap(uint id : SV_GroupIndex) { Out[id] = QuadReadAcrossY(Out[id]); }
