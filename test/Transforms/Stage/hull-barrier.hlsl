// Under the Vulkan memory model, whatever brings it in, the barrier before the
// patch-constant function has to name the outputs.
// DEFINE: %{hull} = %hlslspv -T hs_6_0 -fspv-target-env=vulkan1.3 %s
// RUN: %{hull} | FileCheck %s --check-prefix=GLSL
// RUN: %{hull} -fspv-use-vulkan-memory-model | FileCheck %s
// RUN: %{hull} -DINLINE | FileCheck %s
// GLSL: OpControlBarrier %uint_2 %uint_4 %uint_0
// AcquireRelease, OutputMemory, MakeAvailable and MakeVisible.
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_28680
struct Point {
  float weight : WEIGHT;
};
struct Factors {
  float edges[2] : SV_TessFactor;
};

Factors factors(OutputPatch<Point, 2> points) {
  Factors result = {points[0].weight, points[1].weight};
  return result;
}

#ifdef INLINE
[[vk::ext_capability(/* VulkanMemoryModel */ 5345)]]
#endif
[domain("isoline")] [partitioning("integer")] [outputtopology("line")]
[outputcontrolpoints(2)] [patchconstantfunc("factors")]
Point main(InputPatch<Point, 2> points, uint i : SV_OutputControlPointID) {
  return points[i];
}
