// Two local resources that trade places on each turn of a loop keep following the right buffers.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: buffer @0:2 = uint 0..4095
// EXEC: buffer @0:3 = uint 0..4095
// EXEC: expect Out = uint 3 7
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWByteAddressBuffer Ping;
[[vk::binding(3)]] RWByteAddressBuffer Pong;

[numthreads(1, 1, 1)]
void main() {
  RWByteAddressBuffer from = Ping;
  RWByteAddressBuffer to = Pong;
  for (uint turn = 0; turn < In[3]; ++turn) {
    to.Store(0, from.Load(0) * 2 + 1);
    RWByteAddressBuffer spare = from;
    from = to;
    to = spare;
  }
  Out[0] = Ping.Load(0);
  Out[1] = Pong.Load(0);
}
