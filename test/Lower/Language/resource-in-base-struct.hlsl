// A buffer held in a base struct is reachable from the derived struct's methods after a copy.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 10 13 16
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] ByteAddressBuffer Words;

struct View {
  ByteAddressBuffer bytes;
  uint first;
};

struct Cursor : View {
  uint stride;
  uint next() {
    uint word = bytes.Load(first * 4);
    first += stride;
    return word;
  }
};

Cursor open(uint first, uint stride) {
  Cursor cursor;
  cursor.bytes = Words;
  cursor.first = first;
  cursor.stride = stride;
  return cursor;
}

[numthreads(1, 1, 1)]
void main() {
  Cursor cursor = open(Words.Load(40), 3);
  for (uint i = 0; i < Words.Load(12); ++i)
    Out[i] = cursor.next();
}
