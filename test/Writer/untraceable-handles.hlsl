// The passes leave these alone, which breaks no phase's rules, and the writer refuses them.
// RUN: not %hlslspv -T lib_6_6 -fspv-target-env=universal1.5 -DEXPORT %s 2>&1 | FileCheck %s --check-prefix=EXPORT
// RUN: not %hlslspv -T lib_6_8 -fspv-target-env=vulkan1.3 %s 2>&1 | FileCheck %s --check-prefix=NODE
#ifdef EXPORT
// EXPORT: :[[@LINE+1]]:{{[0-9]+}}: error: 'buffer_data' cannot be expressed in SPIR-V
export float first(StructuredBuffer<float> buffer) { return buffer[0]; }
#else
struct Record {
  uint x;
};

[Shader("node")] [NodeLaunch("thread")] void node() {
  ThreadNodeOutputRecords<Record> unassigned;
  // NODE: :[[@LINE+1]]:{{[0-9]+}}: error: 'stage_pointer' cannot be expressed in SPIR-V
  unassigned.Get().x = 1;
}
#endif
