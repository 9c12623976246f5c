// RUN: %execute -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
// RUN: %hlslspv -T cs_6_0 -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model %s | FileCheck %s --implicit-check-not=Coherent
// RUN: %hlslspv -T cs_6_0 -fspv-target-env=vulkan1.3 %s | FileCheck %s --check-prefix=GLSL --implicit-check-not=NonPrivate
// RUN: not %hlslspv -T cs_6_0 -fspv-use-vulkan-memory-model %s 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: needs SPIR-V 1.3; compile with -fspv-target-env=vulkan1.1
// RUN: %hlslspv -T cs_6_0 -E inlineScope -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model %s | FileCheck %s --check-prefix=INLINE
// EXEC: buffer In = uint 5 6
// EXEC: buffer Memory = uint 0 0 0
// EXEC: texture Image size=2x1 format=r32ui = uint 0
// EXEC: expect Out = uint 18 15
// EXEC: expect Memory = uint 5 6 2

// CHECK-NOT: DeviceScope
// CHECK: OpMemoryModel Logical Vulkan
// GLSL: OpMemoryModel Logical GLSL450
// GLSL-DAG: OpDecorate %Memory Coherent
// GLSL-DAG: OpDecorate %Image Coherent
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;
globallycoherent RWStructuredBuffer<uint> Memory;
reordercoherent RWTexture2D<uint> Image;
groupshared uint Shared[2];

// QueueFamily is scope 5.
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint value = In[i];
  Memory[i] = value;            // CHECK: OpStore {{.*}} MakePointerAvailable|NonPrivatePointer %uint_5
  Image[uint2(i, 0)] = value;   // CHECK: OpImageWrite {{.*}} MakeTexelAvailable|NonPrivateTexel %uint_5
  Shared[i] = value;            // CHECK: OpStore {{.*}} NonPrivatePointer{{$}}
  InterlockedAdd(Memory[2], 1); // CHECK: OpAtomicIAdd %uint {{%.+}} %uint_5
  AllMemoryBarrierWithGroupSync(); // CHECK: OpControlBarrier %uint_2 %uint_5 %uint_26952
  value = Memory[1 - i];           // CHECK: OpLoad {{.*}} MakePointerVisible|NonPrivatePointer %uint_5
  value += Image[uint2(1 - i, 0)]; // CHECK: OpImageRead {{.*}} MakeTexelVisible|NonPrivateTexel %uint_5
  Out[i] = value + Shared[1 - i];
}

// INLINE: OpCapability VulkanMemoryModelDeviceScope
[[vk::ext_instruction(/* OpAtomicIIncrement */ 232)]]
uint increment([[vk::ext_reference]] uint word, uint scope, uint semantics);
[numthreads(1, 1, 1)] void inlineScope() { increment(Out[0], vk::DeviceScope, 0); }
