// An arm does not show what the arm before it in the text assigned, however they were arranged.
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | FileCheck %s

// CHECK-DAG: [[SWAPPED_NAME:%.+]] = OpString "swapped"
// CHECK-DAG: [[MOVED_NAME:%.+]] = OpString "moved"
// CHECK-DAG: [[SWAPPED:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[SWAPPED_NAME]]
// CHECK-DAG: [[MOVED:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[MOVED_NAME]]
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main(uint index : SV_GroupIndex) {
  // CHECK: OpStore {{%.+}} %uint_102
  // CHECK: OpLabel
  // CHECK: DebugValue [[SWAPPED]] %uint_101
  // CHECK: OpStore {{%.+}} %uint_101
  uint swapped = 101;
  const bool isLate = index > 3;
  if (!isLate)
    Out[0] = swapped;
  else
    Out[1] = swapped = 102;

  // CHECK: OpStore {{%.+}} %uint_202
  // CHECK: OpLabel
  // CHECK: DebugValue [[MOVED]] %uint_201
  // CHECK: OpStore {{%.+}} %uint_201
  uint moved = 201;
  if (index > 4) {
    Out[2] = 0;
  } else {
    Out[3] = moved;
    return;
  }
  Out[4] = moved = 202;
}
