// What an invocation stored or loaded is not reused where memory may have changed.
// RUN: %execute
// EXEC: buffer In = uint 0..3
// EXEC: expect Out = uint 1 2 7 9 5 13
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;
groupshared uint Shared[2], Count;

[noinline] void bump() { Shared[0] += 2; }

[numthreads(2, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Shared[id] = 0;
  Count = 0;
  GroupMemoryBarrierWithGroupSync();
  uint before = Shared[id];
  GroupMemoryBarrierWithGroupSync();
  Shared[1 - id] = 2 - id;
  InterlockedAdd(Count, 1);
  GroupMemoryBarrierWithGroupSync();
  Out[id] = before + Shared[id];
  GroupMemoryBarrierWithGroupSync();
  if (id != 0)
    return;

  Shared[0] = 3;
  Shared[In[0]] = 7;
  Out[2] = Shared[0];
  bump();
  Out[3] = Shared[0];
  uint seen = Count;
  InterlockedAdd(Count, 1);
  Out[4] = seen + Count;

  Out[5] = 10;
  for (uint i = 0; i < In[3]; ++i)
    Out[5] += 1;
}
