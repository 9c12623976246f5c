// RUN: split-file %s %t
// DEFINE: %{check} = %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 -verify
// RUN: %{check} %t/launch.hlsl
// RUN: %{check} %t/grid.hlsl
// RUN: %{check} %t/sharing.hlsl
// RUN: %{check} %t/choice.hlsl

//--- launch.hlsl
struct R { uint value; };
[shader("node")] [NodeLaunch("thread")]
void node(DispatchNodeInputRecord<R> input, // expected-error {{'DispatchNodeInputRecord' needs [NodeLaunch("broadcasting")]}}
          [MaxRecordsSharedWith(input)] NodeOutput<R> output) {} // expected-error {{the name of an earlier output}}

//--- grid.hlsl
[shader("node")] [NodeID("other")] [numthreads(1, 1, 1)] // expected-warning {{Vulkan names this node 'node', after its entry point}}
void node() {} // expected-error {{broadcasting node shaders need the attribute 'NodeDispatchGrid'}}

//--- sharing.hlsl
struct R { uint value; };
[shader("node")] [NodeDispatchGrid(1, 1, 1)] [numthreads(1, 1, 1)]
void node(RWDispatchNodeInputRecord<R> input) {
  input.FinishedCrossGroupSharing(); // expected-error {{needs an RWDispatchNodeInputRecord of a struct with [NodeTrackRWInputSharing]}}
}

//--- choice.hlsl
// expected-error@* 1+ {{SPIR-V cannot choose among a node's records or outputs at run time}}
[shader("node")] [NodeLaunch("coalescing")] [numthreads(2, 1, 1)]
void node(uint i : SV_GroupIndex, EmptyNodeOutput a, EmptyNodeOutput b) {
  EmptyNodeOutput chosen = a;
  if (i == 0)
    chosen = b;
  chosen.ThreadIncrementOutputCount(1); // expected-warning {{this enqueues the empty records}}
}
