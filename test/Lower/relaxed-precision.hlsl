// RelaxedPrecision is on minimum-precision operations, and on no others.
// RUN: %hlslspv -T ps_6_0 %s > %t
// RUN: cat %t %t | FileCheck %s

// CHECK:     [[PRODUCT:%[0-9]+]] = OpFMul
// CHECK:     [[NEGATED:%[0-9]+]] = OpFNegate
// CHECK:     [[ROOT:%[0-9]+]] = OpExtInst {{.*}} Sqrt
// CHECK:     [[FULL:%[0-9]+]] = OpFDiv
// CHECK:     OpEntryPoint
// CHECK-NOT: OpDecorate [[FULL]] RelaxedPrecision
// CHECK-DAG: OpDecorate [[PRODUCT]] RelaxedPrecision
// CHECK-DAG: OpDecorate [[NEGATED]] RelaxedPrecision
// CHECK-DAG: OpDecorate [[ROOT]] RelaxedPrecision
// CHECK-NOT: OpDecorate [[FULL]] RelaxedPrecision
float main(min16float a : A, min16float b : B, float c : C) : SV_Target {
  const min16float low = sqrt(-(a * b));
  return c / low;
}
