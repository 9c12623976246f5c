// Casts convert elements, splat, truncate and reshape.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// EXEC: buffer I = int -2 1 2 3 4 5 6 7 8 9 70000
// EXEC: expect Out = int -1 0 4464 65534 -2 1 2 4 5 3 4 7 3 1 4 9 -2 1
StructuredBuffer<int> I;
RWStructuredBuffer<int> Out;

struct Pair {
  float2 first;
  int second[2];
};

[numthreads(1, 1, 1)]
void main() {
  // Widening follows the signedness of the source.
  Out[0] = (int)((uint64_t)I[0] >> 32);
  Out[1] = (int)((int64_t)(uint)I[0] >> 32);
  Out[2] = (int16_t)I[10];
  Out[3] = (uint16_t)I[0];
  Out[4] = (int)(I[0] - 0.75f);

  const float3x3 big = {I[1], I[2], I[3], I[4], I[5], I[6], I[7], I[8], I[9]};
  const int4 corner = (int4)(int2x2)big;
  for (int i = 0; i < 4; ++i)
    Out[5 + i] = corner[i];
  const float2x2 square = (float2x2)float4(I[1], I[2], I[3], I[4]);
  Out[9] = square[1][0];
  Out[10] = square[1][1];
  Out[11] = ((float3x1)big)[2];
  Out[12] = ((float1x3)big)[0][2];
  Out[13] = (float)big;

  const Pair pair = (Pair)square;
  Out[14] = pair.second[1];
  Out[15] = ((int2x3)I[9])[1][2];
  int source[3] = {I[0], I[1], I[2]};
  float shorter[2] = (float[2])source;
  Out[16] = shorter[0];
  Out[17] = shorter[1];
}
