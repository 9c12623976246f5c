// Loads, stores and atomic operations on a byte-address buffer keep their order.
// RUN: %execute
// EXEC: buffer Raw = uint 1 0 0
// EXEC: expect Out = uint 112
// EXEC: expect Raw = uint 2 2 0
#include "../Inputs/tickets.hlsli"
RWByteAddressBuffer Raw;

uint add() {
  uint old;
  Raw.InterlockedAdd(0, 1, old);
  return old;
}

[numthreads(1, 1, 1)] void main() {
  put(digits(Raw.Load(0), add(), Raw.Load(0)));
  Raw.Store(take() * 4, take());
}
