// An `inout` parameter that an atomic operation works on is a reference.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -emit-hlsl %s -Fo %t.hlsl
// RUN: %hlslspv -T cs_6_0 -Od %t.hlsl -Fo %t.spv
// RUN: %hlslspv -T cs_6_0 -E onLocal -verify %s
// RUN: %hlslspv -T cs_6_0 -E converted -verify %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 -DMISS -verify %s
// EXEC: expect Out = uint 64 128 32 64
RWStructuredBuffer<uint> Out;
groupshared uint Total;
groupshared uint Bins[2];
groupshared int Signed;

void add(inout uint counter, uint amount);
template <class T> void increment(inout T counter) { add(counter, 1); }
void tally(inout uint bins[2], uint index) { increment(bins[index]); }
void add(inout uint counter, uint amount) {
  InterlockedAdd(counter, amount); // expected-error {{turns out to be the invocation's own}}
}

[numthreads(64, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  if (lane == 0)
    Out[1] = Out[3] = Total = Bins[0] = Bins[1] = 0;
  AllMemoryBarrierWithGroupSync();
  increment(Total);
  add(Out[1], 2);
  tally(Bins, lane & 1);
  increment(Out[3]);
  GroupMemoryBarrierWithGroupSync();
  if (lane == 0) {
    Out[0] = Total;
    Out[2] = Bins[1];
  }
}

[numthreads(1, 1, 1)]
void onLocal() {
  uint local = 0;
  add(local, 1);
  Out[0] = local;
}

[numthreads(1, 1, 1)]
void converted() { add(Signed, 1); }

#ifdef MISS
struct Payload { uint count; };
[shader("miss")] void onPayload(inout Payload payload) { add(payload.count, 1); }
#endif
