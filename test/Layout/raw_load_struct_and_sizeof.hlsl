// Templated loads and sizeof agree on a tight layout in which only 64-bit members cause padding.
// RUN: %execute -fvk-use-dx-layout
// RUN: %execute -fvk-use-dx-layout -fvk-portable-layout
// EXEC: buffer Bytes = uint 0..4095
// EXEC: expect Out = uint 40 10 13 14 16 17 18
struct Entry {
  uint3 low;
  uint2 high;
  uint64_t key;
  uint last;
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] ByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  Entry entry = Bytes.Load<Entry>(Bytes.Load(4) * sizeof(Entry));
  Out[0] = sizeof(Entry);
  Out[1] = entry.low.x;
  Out[2] = entry.high.x;
  Out[3] = entry.high.y;
  Out[4] = uint(entry.key);
  Out[5] = uint(entry.key >> 32);
  Out[6] = entry.last;
}
