// An exported function is kept, whether or not there is an entry point.
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=universal1.5 %s | FileCheck %s --implicit-check-not=OpEntryPoint --implicit-check-not=hidden
// RUN: not %hlslspv -T lib_6_3 %s 2>&1 | FileCheck %s --check-prefix=VULKAN
// VULKAN: exports.hlsl:{{.*}}error: {{.*}}-fspv-target-env=universal1.5

// CHECK: OpCapability Linkage
// CHECK-DAG: OpDecorate %scale LinkageAttributes "scale" Export
// CHECK-DAG: OpDecorate %bump LinkageAttributes "bump" Export
// CHECK: %scale = OpFunction %float
// CHECK: OpFMul
// CHECK: %bump = OpFunction %void
// CHECK-NEXT: OpFunctionParameter %_ptr_Function_float
// CHECK: OpStore
float hidden(float v) { return v * 3; }
export float scale(float v) { return hidden(v); }
export void bump(inout float v) { v += 1; }
