// No branch can guard an OpSpecConstantOp, so it never divides by zero.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: constant 0 = int 0
// EXEC: constant 1 = uint 5
// EXEC: expect Out = uint 9 3 2 3 7
[[vk::constant_id(0)]] const int Parts = 1;
[[vk::constant_id(1)]] const uint Width = 1;
RWStructuredBuffer<uint> Out;

// CHECK-DAG: [[SAFE:%.+]] = OpSpecConstantOp %int Select {{%.+}} %int_1 %Parts
// CHECK-DAG: OpSpecConstantOp %int SDiv %int_12 [[SAFE]]
[numthreads(1, 1, 1)]
void main() {
  Out[0] = Parts != 0 ? 12 / Parts : 9;
  Out[1] = 17 / Width;
  Out[2] = 17 % Width;
  const uint2 halves = uint2(15, 70) / uint2(Width, 2 * Width);
  Out[3] = halves.x;
  Out[4] = halves.y;
}
