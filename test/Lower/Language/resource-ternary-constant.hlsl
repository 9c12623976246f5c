// A ternary with a constant condition decides which buffer a local resource refers to.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: buffer @0:2 = uint 0..4095
// EXEC: expect Out = uint 5 70
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] RWByteAddressBuffer Left;
[[vk::binding(2)]] RWByteAddressBuffer Right;

static const bool kMirrored = true;

[numthreads(1, 1, 1)]
void main() {
  RWByteAddressBuffer target = kMirrored ? Right : Left;
  target.Store(20, 70);
  Out[0] = Left.Load(20);
  Out[1] = Right.Load(20);
}
