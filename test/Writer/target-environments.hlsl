// Each environment has its SPIR-V version, its form of buffers and its interface.
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.0 --check-prefixes=CHECK,OLD,KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.3 --check-prefixes=CHECK,OLD,KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1spirv1.4 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.4 --check-prefixes=CHECK,NEW,KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.2 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.5 --check-prefixes=CHECK,NEW,KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=universal1.5 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.5 --check-prefixes=CHECK,NEW,KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.3 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.6 --check-prefixes=CHECK,NEW,DEMOTE
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.4 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s -DV=1.6 --check-prefixes=CHECK,NEW,DEMOTE
// RUN: spirv-val --target-env vulkan1.4 %t.spv

// CHECK: Version: [[V]]
// OLD: OpEntryPoint Fragment %main "main" %out_var_SV_Target{{$}}
// NEW: OpEntryPoint Fragment %main "main" {{.*}}%Values
// OLD: BufferBlock
// OLD: %Values = OpVariable {{%.+}} Uniform
// NEW: %Values = OpVariable {{%.+}} StorageBuffer
// KILL: OpKill
// DEMOTE: OpDemoteToHelperInvocation
RWStructuredBuffer<float> Values;

float main() : SV_Target {
  if (Values[0] < 0)
    discard;
  return Values[1];
}
