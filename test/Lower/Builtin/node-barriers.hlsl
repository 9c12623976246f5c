// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s | FileCheck %s
struct Item {
  uint value;
};

// Workgroup is scope 2. Output memory is 4096, with acquire, release, available and visible.
// CHECK: OpAllocateNodePayloadsAMDX {{%[^ ]+}} %uint_2 %uint_1
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_28680
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_0
[shader("node")] [NodeDispatchGrid(1, 1, 1)] [numthreads(4, 1, 1)]
void main(RWDispatchNodeInputRecord<Item> from, [MaxRecords(1)] NodeOutput<Item> to) {
  GroupNodeOutputRecords<Item> records = to.GetGroupNodeOutputRecords(1);
  records.Get().value = from.Get().value;
  Barrier(records, GROUP_SCOPE | GROUP_SYNC);
  Barrier(from, GROUP_SCOPE | GROUP_SYNC);
  records.OutputComplete();
}
