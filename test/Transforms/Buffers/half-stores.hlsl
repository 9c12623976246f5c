// A 16-bit store to a byte-address buffer replaces its half of a word at once, and
// leaves the other half to whoever writes that.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %hlslspv -T cs_6_2 -E aligned -enable-16bit-types %s | FileCheck %s --implicit-check-not=OpAtomic
// EXEC: buffer Raced = uint 0 0 0 0
// EXEC: buffer Vectors = uint16 99*32
// EXEC: buffer Records = uint16 99*26
// EXEC: expect Records = uint16 1 2 3 99 4 0  5 7 6 8 9 99  1 2 3 99 4 0  5 7 6 8 9 99  99 99
// EXEC: expect Out = uint 1 1 1 1
// EXEC: expect Vectors = uint16 1 2 99 1 2 99  1 2 3 99 99 1 2 3  1 2 3 4 99 1 2 3 4 99  1 2 3 4 5 6 7 8
RWStructuredBuffer<uint> Out;
RWByteAddressBuffer Raced, Vectors, Records;

struct Record {
  uint16_t list[3];
  uint word;
  uint16_t2x2 byColumns;
  uint16_t last;
};

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  // One of the stored values remains, not a mix of their bits.
  const uint16_t bit = uint16_t(1u << id);
  Raced.Store<uint16_t>(0, bit);
  Raced.Store<uint16_t2>(6, bit.xx);
  Raced.Store<uint16_t>(12 + id % 2 * 2, bit);

  if (id < 2) {
    const Record record = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    Records.Store(24 * id, record);
    Vectors.Store<uint16_t2>(6 * id, uint16_t2(1, 2));
    Vectors.Store<uint16_t3>(12 + 10 * id, uint16_t3(1, 2, 3));
    Vectors.Store<uint16_t4>(28 + 10 * id, uint16_t4(1, 2, 3, 4));
  }
  Vectors.Store<uint16_t>(48 + 2 * id, uint16_t(1 + id));
  Vectors.Store<float16_t>(56 + 2 * id, asfloat16(uint16_t(5 + id)));
  AllMemoryBarrierWithGroupSync();
  Out[id] = countbits(Raced.Load(4 * id)) / (id == 3 ? 2 : 1);
}

// CHECK-COUNT-2: OpStore
[numthreads(1, 1, 1)]
void aligned() { Vectors.Store<half4>(8, half(Out[0])); }
