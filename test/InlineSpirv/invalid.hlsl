// The validator has the last word on an instruction, and no module is written.
// RUN: rm -f %t.spv
// RUN: not %hlslspv -T ps_6_0 %s -Fo %t.spv 2>&1 | FileCheck %s
// RUN: not ls %t.spv

// CHECK: error: the generated SPIR-V is invalid{{.*}}inline SPIR-V{{.*}}IAdd
[[vk::ext_instruction(/* OpIAdd */ 128)]] float add(float a, float b);
float main(float a : A) : SV_Target { return add(a, a); }
