// A pixel goes if any component is below zero.
// RUN: %render
// EXEC: target Color size=4x1 format=r32f = 9
// EXEC: draw 3
// EXEC: expect Color = float 9 1 1 9
#include "Inputs/triangle.hlsli"

float PSMain(float4 at : SV_Position) : SV_Target {
  clip(at.x - 1.5);
  clip(float2x2(1, 0, 3 - at.x, 1));
  return 1;
}
