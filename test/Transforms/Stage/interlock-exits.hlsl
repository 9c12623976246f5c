// However an invocation ends, it has entered and left the interlock once.
// RUN: %render
// RUN: %render -DINLINING=[noinline]
// RUN: %hlslspv -T ps_6_0 -E PSMain %s | FileCheck %s --implicit-check-not=InvocationInterlock --implicit-check-not=OpKill
// RUN: %hlslspv -T ps_6_0 -E PSMain -O0 %s | FileCheck %s --implicit-check-not=InvocationInterlock --implicit-check-not=OpKill
// RUN: %hlslspv -T lib_6_3 -DINLINING=[noinline] %s \
// RUN:   | FileCheck %s --check-prefix=CALL --implicit-check-not=InvocationInterlockEXT{{$}}
// RUN: %hlslspv -T ps_6_0 -E PSMain -DINLINING=[noinline] -fspv-debug=vulkan-with-source %s -Fo %t
// EXEC: texture Layers size=5x1 = 0
// EXEC: target Color size=5x1 format=r32f
// EXEC: draw 3 instances=2
// EXEC: expect Layers = uint 0 2 22 222 222
// EXEC: expect Color = float 0 0 0 0 1

// CHECK:      OpBeginInvocationInterlockEXT
// CHECK:      OpMemoryBarrier %uint_1 %uint_2116
// CHECK-NEXT: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpSelectionMerge
// CHECK:      OpKill

// A function that stays one ends the section itself, but only for a shader that has one.
// CALL:      %PSMain = OpFunction
// CALL:      OpBeginInvocationInterlockEXT
// CALL:      OpFunctionCall %void [[ORDERED:%[a-zA-Z_0-9]+]]
// CALL:      OpEndInvocationInterlockEXT
// CALL:      [[ORDERED]] = OpFunction
// CALL:      OpEndInvocationInterlockEXT
// CALL-NEXT: OpKill
#ifndef INLINING
#define INLINING
#endif
RasterizerOrderedTexture2D<uint> Layers;

INLINING void discardIf(bool condition) {
  if (condition)
    discard;
}

float4 VSMain(uint i : SV_VertexID) : SV_Position {
  return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
}

[shader("pixel")]
float PSMain(float4 position : SV_Position) : SV_Target {
  const uint2 at = position.xy;
  clip(position.x - 1);
  Layers[at] += 1;
  discardIf(at.x == 1);
  for (uint step = 10; step <= 100; step *= 10) {
    Layers[at] += step;
    if (at.x == 2)
      discard;
  }
  discardIf(at.x == 3);
  return 1;
}

[shader("pixel")]
float unordered(float alpha : ALPHA) : SV_Target {
  discardIf(alpha < 0.5);
  return 1;
}
