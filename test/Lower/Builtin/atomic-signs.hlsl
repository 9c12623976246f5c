// In a byte-address buffer, only a `uint` or a literal that is not negated compares unsigned.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// EXEC: buffer In = float 3 -3
// EXEC: buffer Bytes = int -1*14
// EXEC: buffer Words = uint 5 5
// EXEC: expect Bytes = int 3 3  -1 -1 -1 -1 -1 -1 -3  3 -3  2 -2 -1
// EXEC: expect Words = int -3 5
// EXEC: expect Old = float 4294967296
StructuredBuffer<float> In;
RWByteAddressBuffer Bytes;
RWStructuredBuffer<uint> Words;
RWStructuredBuffer<float> Old;

[numthreads(1, 1, 1)]
void main() {
  const float three = In[0];
  Bytes.InterlockedMin(0, uint(three));
  Bytes.InterlockedMin(4, 3);

  Bytes.InterlockedMin(8, three);
  Bytes.InterlockedMin(12, half(three));
  Bytes.InterlockedMin(16, 3.0);
  Bytes.InterlockedMin(20, three > 0);
  Bytes.InterlockedMin(24, uint16_t(three));
  Bytes.InterlockedMin(28, uint64_t(three));
  Bytes.InterlockedMin(32, In[1]);

  Bytes.InterlockedMax(36, three);
  // The old value is a `uint` all the same.
  Bytes.InterlockedMin(40, -3, Old[0]);

  Bytes.InterlockedMin(44, three > 0 ? 2 : -2);
  Bytes.InterlockedMin(48, 3 - 5);
  Bytes.InterlockedMin(52, -(-3));

  // Elsewhere the destination decides, and a float becomes an `int` first.
  InterlockedMax(Words[0], In[1]);
  InterlockedMin(Words[1], In[1]);
}
