// RUN: %render
// EXEC: target Earlier size=2x1 format=rg32f = 1 2 3 4
// EXEC: draw 3
// EXEC: expect Earlier = float 20 10 40 30
#include "Inputs/triangle.hlsli"

[[vk::input_attachment_index(0)]] SubpassInput<float2> Earlier;

float2 PSMain() : SV_Target { return 10 * Earlier.SubpassLoad().yx; }
