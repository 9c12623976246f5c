// A target of one pixel leaves the rest of its quad to helpers.
// RUN: %render -fspv-target-env=vulkan1.1
// RUN: %render -fspv-target-env=vulkan1.3
// EXEC: target Color size=1x1 format=rg32f
// EXEC: draw 3
// EXEC: expect Color = float 0 1
#include "Inputs/triangle.hlsli"

float2 PSMain() : SV_Target {
  const float isHelper = IsHelperLane();
  return float2(isHelper, ddx_fine(isHelper));
}
