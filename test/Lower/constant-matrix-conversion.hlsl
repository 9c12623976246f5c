// A matrix of integers that is known only after folding becomes one of floats.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// EXEC: expect Out = float 8 0
RWStructuredBuffer<float> Out;

float2x2 fours() { return (uint2x2)(int16_t(4) & int(12)); }
float2x2 zeros() { return (uint2x2)(int16_t(4) & int(8)); }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = mul(fours(), float2(1, 1)).y;
  Out[1] = mul(zeros(), float2(1, 1)).x;
}
