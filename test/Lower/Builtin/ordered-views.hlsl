// Overlapping triangles update a rasterizer-ordered view in the order drawn.
// RUN: %render
// RUN: %hlslspv -T ps_6_0 -E PSMain %s | FileCheck %s
// RUN: %render -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
// RUN: %hlslspv -T ps_6_0 -E PSMain -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model %s \
// RUN:   | FileCheck %s --check-prefix=MODEL
// EXEC: texture Digits size=2x1 = 0
// EXEC: buffer Last = uint 0 0
// EXEC: target Color size=2x1
// EXEC: draw 3 instances=4
// EXEC: expect Digits = uint 1234 24
// EXEC: expect Last = uint 4 4

// CHECK:     OpExecutionMode %PSMain PixelInterlockOrderedEXT
// CHECK-NOT: OpSelectionMerge
// CHECK:     OpBeginInvocationInterlockEXT
// CHECK-NEXT: OpMemoryBarrier %uint_1 %uint_2114
// CHECK-NOT: InvocationInterlock
// CHECK:     OpImageRead
// CHECK-NOT: InvocationInterlock
// CHECK:     OpImageWrite
// CHECK-NOT: OpBeginInvocationInterlock
// CHECK:     OpMemoryBarrier %uint_1 %uint_2116
// CHECK-NEXT: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpReturn

// Acquire is 2 and Release 4; MakeAvailable is 8192 and MakeVisible 16384.
// MODEL: OpMemoryBarrier %uint_5 %uint_18498
// MODEL: OpImageRead {{.*}} NonPrivateTexel
// MODEL: OpImageWrite {{.*}} NonPrivateTexel
// MODEL: OpMemoryBarrier %uint_5 %uint_10308
RasterizerOrderedTexture2D<uint> Digits;
RasterizerOrderedStructuredBuffer<uint> Last;

struct Vertex {
  float4 position : SV_Position;
  nointerpolation uint digit : DIGIT;
};

Vertex VSMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID) {
  const Vertex result = {vertex == 1 ? 3 : -1, vertex == 2 ? 3 : -1, 0, 1, instance + 1};
  return result;
}

float4 PSMain(Vertex input) : SV_Target {
  const uint2 at = input.position.xy;
  if (at.x * input.digit % 2 == 1)
    return 0;
  Digits[at] = Digits[at] * 10 + input.digit;
  Last[at.x] = input.digit;
  return 1;
}
