// An integer matrix in a structured buffer is stored column by column unless told otherwise.
// RUN: %execute
// RUN: %execute -fvk-portable-layout
// EXEC: buffer Grids = uint 0..4095
// EXEC: expect Out = uint 6 8 10 7 9 11
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<int2x3> Grids;

[numthreads(1, 1, 1)]
void main() {
  int2x3 grid = Grids[1];
  for (uint i = 0; i < 6; ++i)
    Out[i] = grid[i / 3][i % 3];
}
