// RUN: %execute -DPLACE=Shared -DKIND=int
// RUN: %execute -DPLACE=Structured[1].value.y -DKIND=int
// RUN: %execute -DPLACE=Typed[1] -DKIND=int
// RUN: %execute -DPLACE=Image[At] -DKIND=int
// RUN: %execute -DPLACE=Shared -DKIND=int64_t -T cs_6_6
// RUN: %execute -DPLACE=Structured[1].value.y -DKIND=int64_t -T cs_6_6
// RUN: %execute -DPLACE=Image[At] -DKIND=int64_t -T cs_6_6
// EXEC: buffer Structured = uint 0*32
// EXEC: buffer Typed = uint 0*4
// EXEC: texture Image size=2x2
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

struct Element {
  vector<KIND, 2> value;
};
groupshared KIND Shared;
RWStructuredBuffer<Element> Structured;
RWBuffer<KIND> Typed;
RWTexture2D<KIND> Image;
static const uint2 At = uint2(1, 0);

[numthreads(1, 1, 1)]
void main() {
  // Each operation shows what the one before it left.
  KIND old;
  InterlockedExchange(PLACE, 5, old);
  InterlockedAdd(PLACE, 7, old);
  put(old); // EXEC: 5
  InterlockedAnd(PLACE, 10, old);
  put(old); // EXEC: 12
  InterlockedOr(PLACE, 9, old);
  put(old); // EXEC: 8
  InterlockedXor(PLACE, 3, old);
  put(old); // EXEC: 9
  InterlockedMin(PLACE, -4, old);
  put(old); // EXEC: 10
  InterlockedMax(PLACE, 2, old);
  put(old); // EXEC: -4
  InterlockedCompareExchange(PLACE, 3, 20, old);
  put(old); // EXEC: 2
  InterlockedCompareExchange(PLACE, 2, 30, old);
  put(old); // EXEC: 2
  InterlockedCompareStore(PLACE, 30, 40);
  InterlockedCompareStore(PLACE, 30, 50);
  InterlockedAdd(PLACE, 1);
  InterlockedExchange(PLACE, 0, old);
  put(old); // EXEC: 41
}
