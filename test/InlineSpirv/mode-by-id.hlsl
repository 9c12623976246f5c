// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.3 -Vd %s | FileCheck %s

// CHECK: OpExecutionModeId %First LocalSizeId %Width %uint_2 %uint_1
// CHECK-NOT: LocalSizeId
[[vk::constant_id(3)]] const uint Width = 8;

[shader("compute")] [numthreads(1, 1, 1)] void First() {
  vk::ext_execution_mode_id(/* LocalSizeId */ 38, Width, 2u, 1u);
}
[shader("compute")] [numthreads(1, 1, 1)] void Second() {}
