// RUN: %execute -T cs_6_8
// RUN: %execute -T cs_6_8 -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
// RUN: %hlslspv -T cs_6_8 %s | FileCheck %s
// EXEC: buffer Memory = uint 0*64
// EXEC: expect Out = uint 252*64
RWStructuredBuffer<uint> Out;
globallycoherent RWStructuredBuffer<uint> Memory;
groupshared uint Shared[64];

// Scopes: Device is 1 and Workgroup 2. Semantics: AcquireRelease is 8, uniform
// memory 64, workgroup memory 256 and image memory 2048.
[numthreads(64, 1, 1)]
void main(uint i : SV_GroupIndex) {
  // Each round adds i and 63 - i, which a thread of another wave wrote.
  uint sum = 0;
  Shared[i] = i;
  GroupMemoryBarrierWithGroupSync(); // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_264
  sum += i + Shared[63 - i];

  Memory[i] = i;
  DeviceMemoryBarrierWithGroupSync(); // CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2120
  sum += i + Memory[63 - i];

  Shared[63 - i] = i + 1;
  AllMemoryBarrierWithGroupSync(); // CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2376
  sum += i + Shared[i] - 1;

  Memory[63 - i] = i + 2;
  Barrier(Memory, GROUP_SCOPE | GROUP_SYNC); // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_2120
  Out[i] = sum + i + Memory[i] - 2;

  GroupMemoryBarrier();              // CHECK: OpMemoryBarrier %uint_2 %uint_264
  DeviceMemoryBarrier();             // CHECK: OpMemoryBarrier %uint_1 %uint_2120
  AllMemoryBarrier();                // CHECK: OpMemoryBarrier %uint_1 %uint_2376
  Barrier(UAV_MEMORY, DEVICE_SCOPE); // CHECK: OpMemoryBarrier %uint_1 %uint_2120
  Barrier(UAV_MEMORY, GROUP_SYNC);   // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_2120
  Barrier(0, GROUP_SYNC);            // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_0
}
