// Integer and bool expressions on specialization constants cost no instruction.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: constant 0 = int 5
// EXEC: constant 1 = uint 0
// EXEC: expect Out = uint 11 20 7 2 15
[[vk::constant_id(0)]] const int Size = 1;
[[vk::constant_id(1)]] const bool Enabled = true;
static const int Padded = Size * 2 + 1;
RWStructuredBuffer<uint> Out;

// CHECK-DAG: OpSpecConstantOp %int IMul %Size %int_2
// CHECK-DAG: OpSpecConstantOp %bool LogicalNot %Enabled
// CHECK-DAG: OpSpecConstantOp %int Select
// CHECK:     OpFunction
// CHECK-NOT: {{OpIMul|OpIAdd|OpSelect|OpShift|OpBitcast|OpComposite|OpVectorShuffle}}
[numthreads(1, 1, 1)]
void main() {
  const int shifted = Size << 2;
  Out[0] = Padded;
  Out[1] = shifted;
  Out[2] = !Enabled ? Size + 2 : Size;
  Out[3] = Size % 3;
  Out[4] = (int3(int2(1, 3) * Size, 0).zy).y;
}
