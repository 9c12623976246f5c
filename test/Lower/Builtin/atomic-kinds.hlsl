// The destination says whether an atomic operation is signed; in a byte-address
// buffer, the value does.
// RUN: %execute -T cs_6_6
// EXEC: buffer Unsigned = uint 5 5
// EXEC: buffer Floats = float 1.5
// EXEC: buffer Bytes = uint 5*10 float 1.5 2.5 3.5
// EXEC: expect Unsigned = uint 5 0xffffffff
// EXEC: expect Floats = float -2.5
// EXEC: expect Bytes = int -1 5 5 -1 12 4 7 6 9 8 float 4.5 5.5 6.5
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

RWStructuredBuffer<uint> Unsigned;
RWStructuredBuffer<float> Floats;
RWByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  InterlockedMin(Unsigned[0], v(-1));
  InterlockedMax(Unsigned[1], v(-1));
  float real;
  InterlockedExchange(Floats[0], -2.5, real);
  put(real); // EXEC: 1.5

  Bytes.InterlockedMin(0, v(-1));
  Bytes.InterlockedMin(4, v(~0u));
  Bytes.InterlockedMax(8, v(-1));
  Bytes.InterlockedMax(12, v(~0u));
  Bytes.InterlockedAdd(16, 7);
  Bytes.InterlockedAnd(20, 6);
  Bytes.InterlockedOr(24, 3);
  Bytes.InterlockedXor(28, 3);
  uint old;
  Bytes.InterlockedExchange(32, 1, old);
  put(old); // EXEC: 5
  Bytes.InterlockedCompareExchange(32, 1, 9, old);
  put(old); // EXEC: 1
  Bytes.InterlockedCompareStore(36, 5, 8);

  Bytes.InterlockedExchangeFloat(40, 4.5, real);
  put(real); // EXEC: 1.5
  Bytes.InterlockedCompareExchangeFloatBitwise(44, 2.5, 5.5, real);
  put(real); // EXEC: 2.5
  Bytes.InterlockedCompareStoreFloatBitwise(48, 3.5, 6.5);
}
