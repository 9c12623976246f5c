// Templated loads and stores of structs, bools, 64-bit numbers and long arrays.
// RUN: %execute -fvk-use-dx-layout
// EXEC: buffer In = uint 0..127
// EXEC: expect Out = uint 0 1 2 1 0 4 6 6 8 7 9 10..109 0
struct Base { uint2 pair; };
struct Record : Base {
  bool flag;
  uint64_t wide;
  row_major uint2x2 rows;
  uint table[100];
};

ByteAddressBuffer In;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Record record = In.Load<Record>(zero);
  record.pair += 1;
  record.wide += 1ull << 32;
  record.rows = transpose(record.rows);
  Out.Store<uint2>(4, record.pair);
  Out.Store<bool>(12, record.flag);
  Out.Store<uint64_t>(20, record.wide);
  Out.Store<uint4>(28, uint4(record.rows[0], record.rows[1]));
  Out.Store<uint[100]>(44, record.table);
}
