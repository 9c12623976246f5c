// An array of matrices with one row is no matrix, and is stored element by element.
// RUN: %execute
// RUN: %execute -fvk-use-dx-layout
// EXEC: buffer In = float 0..5
// EXEC: expect Out = float 1 3  0 1 2 3 4 5
ByteAddressBuffer In;
RWByteAddressBuffer Out;
typedef float1x3 Rows[2];

[numthreads(1, 1, 1)] void main() {
  const Rows rows = In.Load<Rows>(0);
  Out.Store(0, float2(rows[0][0][1], rows[1][0][0]));
  Out.Store<Rows>(8, rows);
}
