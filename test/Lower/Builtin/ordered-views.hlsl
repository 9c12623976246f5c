// Overlapping triangles update a rasterizer-ordered view in the order drawn.
// RUN: %render
// RUN: %hlslspv -T ps_6_0 -E PSMain %s | FileCheck %s
// EXEC: texture Digits size=2x1 = 0
// EXEC: buffer Last = uint 0 0
// EXEC: target Color size=2x1
// EXEC: draw 3 instances=4
// EXEC: expect Digits = uint 1234 24
// EXEC: expect Last = uint 4 4

// CHECK:     OpExecutionMode %PSMain PixelInterlockOrderedEXT
// CHECK-NOT: OpSelectionMerge
// CHECK:     OpBeginInvocationInterlockEXT
// CHECK-NOT: InvocationInterlock
// CHECK:     OpImageRead
// CHECK-NOT: InvocationInterlock
// CHECK:     OpImageWrite
// CHECK-NOT: OpBeginInvocationInterlock
// CHECK:     OpEndInvocationInterlockEXT
// CHECK-NEXT: OpReturn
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
