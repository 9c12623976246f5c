// RUN: %execute
// RUN: %execute -DFOLD
// EXEC: texture Row size=2x1 format=r32f = 10 20
// EXEC: sampler Wrapping address=repeat
// EXEC: sampler Clamping address=clamp
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

Texture2D<float> Row;
SamplerState Wrapping, Clamping;

[numthreads(1, 1, 1)]
void main() {
  const float2 beyond = float2(1.25, 0.5);
  put(Row.SampleLevel(select(v(1) == 1, Wrapping, Clamping), beyond, 0)); // EXEC: 10
  put(Row.SampleLevel(select(v(1) == 2, Wrapping, Clamping), beyond, 0)); // EXEC: 20
}
