// No value hides a variable that stays in memory, and a reference to one is shown.
// RUN: %hlslspv -T cs_6_0 -O0 -fspv-debug=vulkan-with-source %s | FileCheck %s --implicit-check-not="{{ }}DebugValue %"

// CHECK-DAG: [[AMOUNT_NAME:%.+]] = OpString "amount"
// CHECK-DAG: [[AMOUNT:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[AMOUNT_NAME]]
// CHECK: DebugDeclare {{%.+}} %total
// CHECK: OpStore %total
// CHECK: [[BEFORE:%.+]] = OpLoad %float %total
// CHECK: DebugValue [[AMOUNT]] [[BEFORE]]
// CHECK: [[AFTER:%.+]] = OpFAdd
// CHECK: DebugValue [[AMOUNT]] [[AFTER]]
RWStructuredBuffer<float> Out;
void bump(inout float amount) { amount += 1; }

// A line past the end of the text is still valid.
#line 1000
[numthreads(1, 1, 1)] void main() {
  float total = Out[0];
  bump(total);
  Out[0] = total;
}
