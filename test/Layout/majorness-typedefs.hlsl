// As in DXC, the pragma reaches a matrix through a typedef's plain name, but no array that one names.
// RUN: %execute(COLUMNS)
// RUN: %execute(ROWS) -Zpr
// EXEC: buffer Matrices = float 0..71
// EXEC: buffer Elements = float 0..3
// COLUMNS: expect Out = float 1 12 17 28 36 44 52 57 68 1
// ROWS: expect Out = float 1 9 17 25 33 41 49 57 68 1
typedef float2x2 One;
typedef float2x2 Many[1];
struct Earlier { float2x2 m; };
namespace N { typedef float2x2 One; }
static float2x2 Model;

#pragma pack_matrix(row_major)
typedef float2x2 ByRows[1];
StructuredBuffer<N::One> Elements;

cbuffer Matrices {
  One one;
  Many many;
  One ones[1];
  Many manies[1];
  Earlier earlier;
  N::One qualified;
  decltype(Model) declared;
#pragma pack_matrix(column_major)
  ByRows byRows;
  One last;
};
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = one[0][1];
  Out[1] = many[0][0][1];
  Out[2] = ones[0][0][1];
  Out[3] = manies[0][0][0][1];
  Out[4] = earlier.m[0][1];
  Out[5] = qualified[0][1];
  Out[6] = declared[0][1];
  Out[7] = byRows[0][0][1];
  Out[8] = last[0][1];
  Out[9] = Elements[0][0][1];
}
