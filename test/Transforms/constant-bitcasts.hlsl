// A constant that changes its number of components folds, and so needs no capability.
// RUN: %hlslspv -T cs_6_2 -enable-16bit-types %s | FileCheck %s --implicit-check-not=Int16
// CHECK: OpStore %{{.*}} %uint_131073
// CHECK: OpStore %{{.*}} %uint_0
// CHECK: OpStore %{{.*}} %uint_1072693248
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)] void main() {
  Out.Store(0, uint16_t2(1, 2));
  Out.Store(8, 1.0L);
}
