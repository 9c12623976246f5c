// The rules of entry points that only Direct3D needs.

// RUN: %hlslspv -T cs_6_5 -DSIZE=32 -Wno-hlslspv %s -Fo %t.spv -verify=old
// RUN: %hlslspv -T cs_6_7 -DSIZE=8,32 -Wno-hlslspv %s -Fo %t.spv -verify=range
// RUN: %hlslspv -T cs_6_6 -DSIZE=48 -Wno-hlslspv %s -Fo %t.spv -verify=value
// RUN: %hlslspv -T cs_6_8 -DSIZE=8,32,64 -Wno-hlslspv %s -Fo %t.spv -verify=value
// RUN: %hlslspv -T cs_6_8 -DSIZE=8,32,16 %s -Fo %t.spv
// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s -Fo %t.spv -verify=wide -DWIDE
// RUN: %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s -Fo %t.spv -verify

#ifdef SIZE
// old-error@+3 {{needs shader model 6.6}}
// range-error@+2 {{needs shader model 6.8}}
// value-error@+1 {{powers of two from 4 to 128}}
[WaveSize(SIZE)] [numthreads(1, 1, 1)] void main() {}
#elif defined(WIDE)
struct Signed { int3 grid : SV_DispatchGrid; }; // wide-error {{one to three unsigned integers}}

[Shader("node")] [numthreads(1, 1, 1)]
[NodeMaxDispatchGrid(4096, 4096, 1)] // wide-error {{a product below}}
void wide(DispatchNodeInputRecord<Signed> input) {}
#else
struct Empty {};
struct [NodeTrackRWInputSharing] Tracked { uint n; };

[Shader("node")] [NodeLaunch("thread")]
void lone(ThreadNodeInputRecord<Tracked> input, // expected-error {{must be an RWDispatchNodeInputRecord}}
          [MaxRecords(1)] NodeOutput<Empty> output, // expected-error {{has no members}}
          uint index : SV_GroupIndex) {} // expected-error {{has no 'SV_GroupIndex'}}
#endif
