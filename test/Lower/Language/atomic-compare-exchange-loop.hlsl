// A compare-exchange retry loop with signed variables on an unsigned buffer applies every thread's update once.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 360
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] RWByteAddressBuffer Product;

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  int factor = lane + 2;
  int guess = -1;
  int found = 0;
  while (found != guess) {
    guess = found;
    Product.InterlockedCompareExchange(12, guess, guess * factor, found);
  }
  DeviceMemoryBarrierWithGroupSync();
  if (lane == 0)
    Out[0] = Product.Load(12);
}
