// RUN: %execute
// EXEC: buffer In = uint 10..15 float 0.5 1.5
// EXEC: buffer Bytes = uint 0*14
// EXEC: expect Bytes = uint 0 1 2 3 4 5 6 7 8 9 10 float 2.5 int -3 float 4.5
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

struct Pair {
  int whole;
  float real;
};
ByteAddressBuffer In;
RWByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  put(In.Load(v(4)));          // EXEC: 11
  put(In.Load2(8));            // EXEC: 12 13
  put(In.Load3(4));            // EXEC: 11 12 13
  put(In.Load4(8));            // EXEC: 12 13 14 15
  put(In.Load<float2>(24));    // EXEC: 0.5 1.5
  put(In.Load<Pair>(20).real); // EXEC: 0.5
  uint bytes;
  In.GetDimensions(bytes);
  put(bytes); // EXEC: 32

  Bytes.Store(4, 1);
  Bytes.Store2(8, uint2(2, 3));
  Bytes.Store3(16, uint3(4, 5, 6));
  Bytes.Store4(28, uint4(7, 8, 9, 10));
  Bytes.Store(44, v(2.5));
  const Pair pair = {-3, 4.5};
  Bytes.Store<Pair>(48, pair);
}
