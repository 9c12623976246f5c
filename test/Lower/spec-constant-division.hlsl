// No branch can guard an OpSpecConstantOp, so it never divides by zero or overflows.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: constant 0 = int 0
// EXEC: constant 1 = uint 5
// EXEC: constant 2 = int -2147483648
// EXEC: constant 3 = int -1
// EXEC: expect Out = uint 9 3 2 11 13 4 5 6
[[vk::constant_id(0)]] const int Parts = 1;
[[vk::constant_id(1)]] const uint Width = 1;
[[vk::constant_id(2)]] const int Lowest = 1;
[[vk::constant_id(3)]] const int Sign = 1;
RWStructuredBuffer<uint> Out;

// CHECK-DAG: [[SAFE:%.+]] = OpSpecConstantOp %int Select {{%.+}} %int_1 %Parts
// CHECK-DAG: OpSpecConstantOp %int SDiv %int_12 [[SAFE]]
// CHECK-DAG: [[LOW:%.+]] = OpSpecConstantOp %bool IEqual %Lowest %int_n2147483648
// CHECK-DAG: OpSpecConstantOp %bool LogicalAnd [[LOW]]
// CHECK-DAG: OpSpecConstantOp %int Select {{%.+}} %int_1 %int_n1
[numthreads(1, 1, 1)]
void main() {
  Out[0] = Parts != 0 ? 12 / Parts : 9;
  Out[1] = 17 / Width;
  Out[2] = 17 % Width;
  // The validation layer misfolds a vector if a later constant equals one of its lanes.
  const uint2 halves = uint2(55, 130) / uint2(Width, 2 * Width);
  Out[3] = halves.x;
  Out[4] = halves.y;
  Out[5] = Sign != -1 ? Lowest / Sign : 4;
  Out[6] = -5 / Sign;
  Out[7] = Lowest > -9 ? Lowest / -1 : 6;
}
