// A ray's shader may move to another lane when it calls another shader.
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.3 %s | FileCheck %s --check-prefix=DECORATED
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 %s | FileCheck %s --check-prefix=MODEL

// DECORATED: OpDecorate [[LANE:%.+]] BuiltIn SubgroupLocalInvocationId
// DECORATED: OpDecorate [[LANE]] Volatile
// DECORATED-COUNT-2: OpLoad %uint [[LANE]]
// MODEL: OpMemoryModel Logical Vulkan
// MODEL-COUNT-2: OpLoad %uint {{%.+}} Volatile
RWStructuredBuffer<uint> Out;
struct Data { uint value; };

[shader("raygeneration")] void main() {
  Data data = {WaveGetLaneIndex()};
  CallShader(0, data);
  Out[0] = WaveGetLaneIndex();
}
