// Where paths meet, a variable is given the merged value, or none.
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | FileCheck %s --implicit-check-not=OpSelectionMerge

// CHECK-DAG: [[SUM_NAME:%.+]] = OpString "sum"
// CHECK-DAG: [[CHOSEN_NAME:%.+]] = OpString "chosen"
// CHECK-DAG: [[SPENT_NAME:%.+]] = OpString "spent"
// CHECK-DAG: [[MODE_NAME:%.+]] = OpString "Mode"
// CHECK-DAG: [[SUM:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[SUM_NAME]]
// CHECK-DAG: [[CHOSEN:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[CHOSEN_NAME]]
// CHECK-DAG: [[SPENT:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[SPENT_NAME]]
// CHECK-DAG: [[MODE:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[MODE_NAME]]
// CHECK-DAG: [[UNKNOWN:%.+]] = OpUndef %float
RWStructuredBuffer<float> Out;
static float Mode;
void changeMode() { Mode = 8; }

[numthreads(1, 1, 1)] void main(uint count : SV_GroupIndex) {
  // CHECK: [[CARRIED:%.+]] = OpPhi %float %float_0
  // CHECK: DebugValue [[SUM]] [[CARRIED]]
  float sum = 0;
  for (uint i = 0; i < count; ++i)
    Out[i] = sum += Out[i];

  // CHECK: [[EITHER:%.+]] = OpSelect %float {{%.+}} %float_2 %float_1
  // CHECK: DebugValue [[CHOSEN]] [[EITHER]]
  float chosen = 1;
  if (count > 3)
    chosen = 2;

  // CHECK: DebugValue [[SPENT]] %float_5
  // CHECK: DebugValue [[SPENT]] [[UNKNOWN]]
  float spent = 5;
  Out[0] = chosen * spent;
  if (count > 4)
    spent = 6;

  // CHECK: DebugValue [[MODE]] %float_7
  // CHECK: DebugValue [[MODE]] %float_8
  Mode = 7;
  Out[1] = Mode;
  changeMode();
  Out[2] = Mode;
}
