// Indices are evaluated from the outermost array inward.
// RUN: %execute
// EXEC: expect Out = uint 5 9 2
#include "../Inputs/tickets.hlsli"

[numthreads(1, 1, 1)] void main() {
  uint grid[3][3] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  put(grid[take()][take()]);
  uint2x2 m = 0;
  uint i = 0;
  m[i++][i++] = 9;
  put(m._m01);
  i = 0;
  put(grid[i][i += 2]);
}
