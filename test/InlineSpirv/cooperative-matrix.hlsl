// RUN: %hlslspv -T cs_6_2 -enable-16bit-types -fspv-target-env=vulkan1.3 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_2 -enable-16bit-types -fspv-target-env=vulkan1.3 -O0 %s -Fo %t.spv
// RUN: not %hlslspv -T cs_6_2 -enable-16bit-types %s 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: cooperative matrices need SPIR-V 1.6; compile with -fspv-target-env=vulkan1.3
#include <vk/khr/cooperative_matrix.h>

// CHECK-DAG: OpCapability CooperativeMatrixKHR
// CHECK-DAG: OpExtension "SPV_KHR_cooperative_matrix"
// CHECK: OpMemoryModel Logical Vulkan
// CHECK-DAG: [[A:%.+]] = OpTypeCooperativeMatrixKHR %half %uint_3 %uint_16 %uint_8 %uint_0
// CHECK-DAG: [[B:%.+]] = OpTypeCooperativeMatrixKHR %half %uint_3 %uint_8 %uint_4 %uint_1
// CHECK-DAG: [[C:%.+]] = OpTypeCooperativeMatrixKHR %half %uint_3 %uint_16 %uint_4 %uint_2
// CHECK-DAG: [[INT:%.+]] = OpTypeCooperativeMatrixKHR %int %uint_3 %uint_16 %uint_4 %uint_2
// CHECK-DAG: [[UINT:%.+]] = OpTypeCooperativeMatrixKHR %uint %uint_3 %uint_16 %uint_4 %uint_2
using namespace vk;
using A = khr::CooperativeMatrixA<half, ScopeSubgroup, 16, 8>;
using B = khr::CooperativeMatrixB<half, ScopeSubgroup, 8, 4>;
template <typename T> using Sum = khr::CooperativeMatrixAccumulator<T, ScopeSubgroup, 16, 4>;

StructuredBuffer<half> In;
globallycoherent RWStructuredBuffer<int> Out;
groupshared half Shared[64];

[numthreads(64, 1, 1)] void main() {
  // CHECK: [[a:%.+]] = OpCooperativeMatrixLoadKHR [[A]] {{%.+}} %uint_0 %uint_8 None
  A a = A::Load<CooperativeMatrixLayoutRowMajorKHR>(In, 0, 8);
  // CHECK: [[b:%.+]] = OpCooperativeMatrixLoadKHR [[B]] {{%.+}} %uint_1 %uint_16 MakePointerVisible|NonPrivatePointer %uint_2
  B b = B::Load<CooperativeMatrixLayoutColumnMajorKHR>(GetGroupSharedAddress(Shared[0]), 16);
  // CHECK: OpCooperativeMatrixMulAddKHR [[C]] [[a]] [[b]] {{%.+}} NoneKHR
  Sum<half> c = khr::cooperativeMatrixMultiplyAdd(a, b, Sum<half>::Splat(1));
  // CHECK: OpFNegate [[C]]
  // CHECK: OpMatrixTimesScalar [[C]]
  // CHECK: OpFDiv [[C]]
  c = c.negate() * half(2) / c;

  // CHECK: OpConvertFToS [[INT]]
  Sum<int> whole = c.cast<int>();
  // CHECK: OpCooperativeMatrixLengthKHR %uint [[INT]]
  for (uint i = 0; i < Sum<int>::GetLength(); ++i)
    whole.Set(whole.Get(i) + 1, i);
  // CHECK: OpISub [[INT]]
  // CHECK: OpSDiv [[INT]]
  // CHECK: OpBitcast [[UINT]]
  // CHECK: OpUDiv [[UINT]]
  Sum<uint> positive = ((whole - whole) / whole).cast<uint>();
  positive = positive / positive;
  // CHECK: OpCooperativeMatrixStoreKHR {{.*}} %uint_0 %uint_4 MakePointerAvailable|NonPrivatePointer %uint_5
  positive.CoherentStore<CooperativeMatrixLayoutRowMajorKHR>(Out, 0, 4);
}
