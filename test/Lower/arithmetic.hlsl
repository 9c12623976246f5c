// Operators have HLSL's meaning where SPIR-V's differs or is undefined.
// RUN: %execute
// EXEC: buffer I = int -7 3 7 -3 33 1 -8
// EXEC: buffer F = float -7.5 2 nan 0
// EXEC: expect Out = int -1 1 -2 -1 2 -4 2147483644 1 0 1 0 6 -3 7 0 1
// EXEC: expect Real = float -1.5 -3.75 -15 4 7.5
StructuredBuffer<int> I;
StructuredBuffer<float> F;
RWStructuredBuffer<int> Out;
RWStructuredBuffer<float> Real;

[numthreads(1, 1, 1)]
void main() {
  // The remainder has the sign of the dividend.
  Out[0] = I[0] % I[1];
  Out[1] = I[2] % I[3];
  Out[2] = I[0] / I[1];
  Out[3] = I[0] % I[3];
  // Shift counts wrap at the width.
  Out[4] = I[5] << I[4];
  Out[5] = I[6] >> I[4];
  Out[6] = (uint)I[6] >> I[4];
  // A NaN differs from everything, and is true.
  Out[7] = F[2] != F[2];
  Out[8] = F[2] == F[2];
  Out[9] = (bool)F[2];
  Out[10] = F[2] < F[1];
  Out[11] = ~I[0];
  Out[12] = -I[1];
  Out[13] = +I[2];
  Out[14] = !I[1];
  Out[15] = (I[0] < 0) > (I[1] < 0);

  Real[0] = F[0] % F[1];
  Real[1] = F[0] / F[1];
  const float2 scaled = F[1] * float2(F[0], F[1]);
  Real[2] = scaled.x;
  Real[3] = scaled.y;
  Real[4] = -F[0];
}
