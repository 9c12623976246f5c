// Robust access drops a store past the end, so a load after it must read memory.
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 -fspv-target-env=vulkan1.3 %s | FileCheck %s
struct Pair {
  uint first, second;
  uint update() {
    second = 5;
    return second;
  }
};
RWStructuredBuffer<uint> Out, Words, Many[2];
RWStructuredBuffer<Pair> Pairs;
RWByteAddressBuffer Bytes;
RWBuffer<uint> Texels;
groupshared uint Shared;

[numthreads(1, 1, 1)]
void main(uint far : SV_GroupIndex) {
  // CHECK:      OpStore [[WORD:%.+]] %uint_1
  // CHECK-NEXT: OpLoad %uint [[WORD]]
  // A load is still reused.
  // CHECK-NOT:  OpLoad
  Words[far] = 1;
  Out[0] = Words[far] * Words[far];
  // CHECK:      OpStore [[FIXED:%.+]] %uint_2
  // CHECK-NEXT: OpLoad %uint [[FIXED]]
  Many[1][0] = 2;
  Out[1] = Many[1][0];
  // CHECK:      OpStore [[BYTES:%.+]] %uint_3
  // CHECK-NEXT: OpLoad %uint [[BYTES]]
  Bytes.Store(far, 3);
  Out[2] = Bytes.Load(far);
  // CHECK:      OpImageWrite
  // CHECK-NEXT: OpImageRead
  Texels[far] = 4;
  Out[3] = Texels[far];
  // CHECK:      OpStore [[MEMBER:%.+]] %uint_5
  // CHECK-NEXT: OpLoad %uint [[MEMBER]]
  Out[4] = Pairs[far].update();
  // CHECK-COUNT-2: OpStore {{%.+}} %uint_6
  Shared = 6;
  Out[5] = Shared;
}
