// A type of the shader's own is laid out with the size and alignment it gives.
// RUN: %execute -fspv-target-env=vulkan1.2
// RUN: %hlslspv -T cs_6_0 -fspv-target-env=vulkan1.2 %s | FileCheck %s
// EXEC: buffer In = uint8 5 6 200 0 uint 1000
// EXEC: expect Out = uint 5 200 1000 206 17 8

// CHECK-DAG: OpCapability Int8
// CHECK-DAG: OpMemberDecorate %Record 1 Offset 4
// CHECK-DAG: ArrayStride 1
// CHECK: %spirvIntrinsicType{{.*}} = OpTypeInt 8 0
// CHECK-NOT: OpTypeInt 8
#include <vk/spirv.h>

template <uint N> using Word = vk::Literal<vk::integral_constant<uint, N> >;
using byte [[vk::ext_capability(/* Int8 */ 39), vk::ext_capability(/* StorageBuffer8BitAccess */ 4448)]] =
    vk::SpirvType</* OpTypeInt */ 21, 1, 1, Word<8>, Word<0> >;

struct Record {
  byte bytes[3];
  uint word;
};
StructuredBuffer<Record> In;
RWStructuredBuffer<uint> Out;
groupshared uint Shared[4];

[[vk::ext_instruction(/* OpUConvert */ 113)]] uint widen(byte b);
[[vk::ext_instruction(/* OpIAdd */ 128)]] byte add(byte a, byte b);
[[vk::ext_instruction(/* OpConstant */ 43)]] byte constant([[vk::ext_literal]] uint value);
[[vk::ext_instruction(/* OpLoad */ 61)]] uint read(vk::WorkgroupSpirvPointer<uint> pointer);

uint readTwice(vk::WorkgroupSpirvPointer<uint> pointer) { return read(pointer) + read(pointer); }

[numthreads(1, 1, 1)] void main() {
  Record record = In[0];
  Out[0] = widen(record.bytes[0]);
  Out[1] = widen(In[0].bytes[2]);
  Out[2] = record.word;
  Out[3] = widen(add(record.bytes[1], record.bytes[2]));
  Out[4] = widen(constant(17));
  Shared[2] = 4;
  Out[5] = readTwice(vk::GetGroupSharedAddress(Shared[2]));
}
