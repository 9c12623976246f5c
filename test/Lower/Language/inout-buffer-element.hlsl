// Buffer and groupshared elements passed as inout change only when the call returns.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 309 1003 2009
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] RWStructuredBuffer<uint> Cells;

groupshared uint tile[4];

uint raise(inout uint cell, inout uint texel) {
  cell += 1000;
  texel += 2000;
  return Cells[3] * 100 + tile[1];
}

[numthreads(1, 1, 1)]
void main() {
  tile[1] = Cells[9];
  Out[0] = raise(Cells[3], tile[Cells[1]]);
  Out[1] = Cells[3];
  Out[2] = tile[1];
}
