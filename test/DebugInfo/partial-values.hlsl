// What is optimized away is shown as unknown, never with an old or a wrong value.
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | FileCheck %s --implicit-check-not=OpLoopMerge --implicit-check-not=Float64

// CHECK-DAG: OpString "low:4,high:12"
// CHECK-DAG: [[LANES_NAME:%.+]] = OpString "lanes"
// CHECK-DAG: [[INDEXED_NAME:%.+]] = OpString "indexed"
// CHECK-DAG: [[WIDE_NAME:%.+]] = OpString "wide"
// CHECK-DAG: [[LANES:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[LANES_NAME]]
// CHECK-DAG: [[INDEXED:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[INDEXED_NAME]]
// CHECK-DAG: [[WIDE:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[WIDE_NAME]]
// CHECK-DAG: [[NO_FLOAT:%.+]] = OpUndef %float
// CHECK-DAG: [[NO_WORD:%.+]] = OpUndef %uint
struct Bits {
  uint low : 4, high : 12;
};
struct Table {
  float entries[2000];
};
ConstantBuffer<Table> Constants;
StructuredBuffer<float4> In;
RWStructuredBuffer<float> Out;

float lookUp(Table table, uint index) { return table.entries[index]; }

[numthreads(1, 1, 1)] void main(uint index : SV_GroupIndex) {
  // CHECK: [[DOUBLED:%.+]] = OpFMul %v4float
  // CHECK: DebugValue [[LANES]] [[DOUBLED]]
  // CHECK-NEXT: DebugValue [[LANES]] [[NO_FLOAT]] {{%.+}} %uint_0
  float4 source = In[0];
  source.x = In[1].x;
  float4 lanes = source * 2;
  Out[0] = lanes.y + lanes.z + lanes.w;

  // CHECK: [[CHANGED:%.+]] = OpVectorInsertDynamic
  // CHECK: DebugValue [[INDEXED]] [[CHANGED]]
  float3 indexed = 0;
  indexed[index] = 5;
  Out[1] = dot(indexed, In[2].xyz);

  // CHECK: DebugValue [[WIDE]] [[NO_WORD]]
  double wide = 2.5;
  Bits bits = {index, 1};
  // Showing the argument does not make the shader copy it.
  Out[2] = lookUp(Constants, bits.low);
}
