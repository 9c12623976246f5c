// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s | FileCheck %s
RWByteAddressBuffer Out;

// CHECK: OpDecorate {{%.+}} TrackFinishWritingAMDX
struct [NodeTrackRWInputSharing] Work {
  uint total;
};

[shader("node")]
[NodeLaunch("broadcasting")]
[NodeDispatchGrid(4, 1, 1)]
[numthreads(1, 1, 1)]
void main(globallycoherent RWDispatchNodeInputRecord<Work> input) {
  // CHECK: [[LAST:%.+]] = OpFinishWritingNodePayloadAMDX %bool
  // CHECK: OpBranchConditional [[LAST]]
  if (input.FinishedCrossGroupSharing())
    Out.Store(0, input.Get().total);
}
