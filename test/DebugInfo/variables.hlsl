// Scopes, calls and values outlive inlining and promotion.
// RUN: %hlslspv -T ps_6_0 -fspv-debug=vulkan %s | FileCheck %s --implicit-check-not=OpFunctionCall

// CHECK: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// CHECK-DAG: [[MAIN_NAME:%.+]] = OpString "main"
// CHECK-DAG: [[FALLOFF_NAME:%.+]] = OpString "falloff"
// CHECK-DAG: [[SQUARED_NAME:%.+]] = OpString "squared"
// CHECK-DAG: [[LIGHT_NAME:%.+]] = OpString "light"
// CHECK-DAG: [[POWER_NAME:%.+]] = OpString "power"
// CHECK-DAG: [[STEP_NAME:%.+]] = OpString "step"
// CHECK-DAG: [[TABLE_NAME:%.+]] = OpString "Table"
// CHECK: DebugCompilationUnit
// CHECK-DAG: DebugGlobalVariable [[TABLE_NAME]]
// CHECK-DAG: DebugTypeMember [[POWER_NAME]]
// CHECK-DAG: [[FALLOFF:%.+]] = OpExtInst {{.*}} DebugFunction [[FALLOFF_NAME]]
// CHECK-DAG: [[SQUARED:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[SQUARED_NAME]] {{%.+}} {{%.+}} %uint_2 %uint_9
// CHECK-DAG: [[LIGHT:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[LIGHT_NAME]]
// CHECK-DAG: [[STEP:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[STEP_NAME]]
// CHECK-DAG: [[CALL:%.+]] = OpExtInst {{.*}} DebugInlinedAt %uint_[[@LINE+19]]
// CHECK-DAG: DebugEntryPoint
// CHECK: DebugFunctionDefinition {{%.+}} %main
#include "Inputs/falloff.hlsli"

struct Light {
  float3 color;
  float power;
};
Buffer<float> Table;

float main(float distance : D, uint count : N) : SV_Target {
  Light light;
  // CHECK: DebugScope {{%.+}} [[CALL]]
  // CHECK: [[PRODUCT:%.+]] = OpFMul
  // CHECK: DebugValue [[SQUARED]] [[PRODUCT]]
  // CHECK: [[POWER:%.+]] = OpFDiv
  // CHECK: DebugLine {{%.+}} %uint_[[@LINE+2]] %uint_[[@LINE+2]]
  // CHECK: DebugValue [[LIGHT]] [[POWER]] {{%.+}} %uint_1
  light.power = falloff(distance);
  // CHECK: DebugValue [[STEP]] %uint_0
  for (uint step = 0; step < count; ++step)
    light.power += Table[step];
  // CHECK: [[NEXT:%.+]] = OpIAdd
  // CHECK: DebugValue [[STEP]] [[NEXT]]
  return light.power;
}
