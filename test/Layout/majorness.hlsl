// A keyword outranks the pragma, and the pragma outranks the flag.
// RUN: %execute(COLUMNS) -Zpc
// RUN: %execute(ROWS) -Zpr
// EXEC: buffer Matrices = float 0..63
// COLUMNS: expect Out = float 4 9 20 25 36 41 52
// ROWS:    expect Out = float 1 9 20 25 36 41 52
typedef row_major float2x2 Rows;

cbuffer Matrices {
  float2x2 byFlag;
  row_major float2x2 rows;
  column_major float2x2 columns;
#pragma pack_matrix(row_major)
  float2x2 byPragma;
  column_major float2x2 overPragma;
#pragma pack_matrix(column_major)
  Rows byTypedef;
  float2x2 afterPragma[1];
};
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = byFlag[0][1];
  Out[1] = rows[0][1];
  Out[2] = columns[0][1];
  Out[3] = byPragma[0][1];
  Out[4] = overPragma[0][1];
  Out[5] = byTypedef[0][1];
  Out[6] = afterPragma[0][0][1];
}
