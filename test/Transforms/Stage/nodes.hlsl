// Each output has an array type of its own, which names the receiving node.
// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s | FileCheck %s
// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 -O0 %s -Fo %t.spv

// CHECK-DAG: OpExecutionModeId %split MaxNumWorkgroupsAMDX %uint_8 %uint_1 %uint_1
// CHECK-DAG: OpExecutionModeId %split ShaderIndexAMDX %uint_3
// CHECK-DAG: OpExecutionMode %gather CoalescingAMDX
// CHECK-DAG: OpExecutionMode %single LocalSize 1 1 1
// CHECK-DAG: OpMemberDecorate %Job 0 PayloadDispatchIndirectAMDX
// CHECK-DAG: OpDecorateId [[LEFT:%[^ ]+]] NodeMaxPayloadsAMDX %uint_16
// CHECK-DAG: OpDecorateId [[LEFT]] PayloadNodeNameAMDX [[LEFT_NAME:%[^ ]+]]
// CHECK-DAG: OpDecorateId [[RIGHT:%[^ ]+]] NodeSharesPayloadLimitsWithAMDX [[LEFT]]
// CHECK-DAG: OpDecorateId [[RIGHT]] PayloadNodeArraySizeAMDX %uint_5
// CHECK-DAG: OpDecorateId [[RIGHT]] PayloadNodeNameAMDX [[RIGHT_NAME:%[^ ]+]]
// CHECK-DAG: [[LEFT_NAME]] = OpConstantStringAMDX "gather"
// CHECK-DAG: [[RIGHT_NAME]] = OpConstantStringAMDX "right"
// CHECK-DAG: [[TO_LEFT:%[^ ]+]] = OpTypePointer NodePayloadAMDX [[LEFT]]{{$}}
// CHECK-DAG: [[TO_RIGHT:%[^ ]+]] = OpTypePointer NodePayloadAMDX [[RIGHT]]{{$}}
// CHECK-DAG: [[ANY_RIGHT:%[^ ]+]] = OpUndef [[RIGHT]]{{$}}

struct Job {
  uint3 grid : SV_DispatchGrid;
  uint value;
};
struct Item {
  uint value;
};
RWStructuredBuffer<uint> Out;

void send(NodeOutput<Item> to, uint value) {
  ThreadNodeOutputRecords<Item> records = to.GetThreadNodeOutputRecords(1);
  records.Get().value = value;
  records.OutputComplete();
}

// CHECK: [[FIRST:%[^ ]+]] = OpAllocateNodePayloadsAMDX [[TO_LEFT]] %uint_4 %uint_1 %uint_0
// CHECK: OpStore
// CHECK: OpEnqueueNodePayloadsAMDX [[FIRST]]
// CHECK: OpIsNodePayloadValidAMDX %bool [[ANY_RIGHT]] %uint_2
// CHECK: [[SECOND:%[^ ]+]] = OpAllocateNodePayloadsAMDX [[TO_RIGHT]] %uint_4 %uint_1 %uint_2
// CHECK: OpEnqueueNodePayloadsAMDX [[SECOND]]
[shader("node")] [NodeID("split", 3)] [NodeMaxDispatchGrid(8, 1, 1)] [numthreads(16, 1, 1)]
void split(DispatchNodeInputRecord<Job> job,
           [NodeID("gather")] [MaxRecords(16)] NodeOutput<Item> left,
           [MaxRecordsSharedWith(left)] [NodeArraySize(5)] NodeOutputArray<Item> right) {
  send(left, job.Get().value);
  if (right[2].IsValid())
    send(right[2], 7);
}

// CHECK: OpNodePayloadArrayLengthAMDX %uint %in_var_items
// CHECK: [[TICKS:%[^ ]+]] = OpAllocateNodePayloadsAMDX {{%[^ ]+}} %uint_2 %uint_6 %uint_0
// CHECK: OpEnqueueNodePayloadsAMDX [[TICKS]]
[shader("node")] [NodeLaunch("coalescing")] [numthreads(4, 1, 1)]
void gather([MaxRecords(4)] GroupNodeInputRecords<Item> items, uint i : SV_GroupIndex,
            [MaxRecords(6)] EmptyNodeOutput ticks) {
  if (i < items.Count())
    Out[i] = items[i].value;
  ticks.GroupIncrementOutputCount(6);
}

// CHECK-LABEL: %single = OpFunction
// CHECK: OpIAdd
// CHECK: OpStore
[shader("node")] [NodeLaunch("thread")]
void single(RWThreadNodeInputRecord<Item> item) {
  item.Get().value += GetRemainingRecursionLevels();
}
