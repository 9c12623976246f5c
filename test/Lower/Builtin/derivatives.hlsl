// RUN: %render
// EXEC: target Plain size=2x2
// EXEC: target Fine size=2x2
// EXEC: draw 3
// EXEC: expect Plain = float 3 -5 3 -5  3 -5 3 -5  3 -5 3 -5  3 -5 3 -5
// EXEC: expect Fine = float 0.5 0.5 8 3  0.5 1.5 8 3  1.5 0.5 8 3  1.5 1.5 8 3
#include "Inputs/triangle.hlsli"

void PSMain(float4 at : SV_Position, out float4 plain : SV_Target0,
            out float4 fine : SV_Target1) {
  const float slope = 3 * at.x - 5 * at.y;
  const float saddle = at.x * at.y;
  plain = float4(ddx(slope), ddy(slope), ddx_coarse(slope), ddy_coarse(slope));
  fine = float4(ddx_fine(saddle), ddy_fine(saddle), fwidth(slope),
                ddx(float2x2(0, 0, slope, 0))[1][0]);
}
