// Long arrays are converted by loops, so their length does not show in the code.
// RUN: %execute -DLENGTH=100
// RUN: %hlslspv -T cs_6_0 %s -DLENGTH=100 | wc -l > %t.short
// RUN: %hlslspv -T cs_6_0 %s -DLENGTH=10000 | wc -l > %t.long
// RUN: diff %t.short %t.long
// EXEC: buffer Source = uint 7*396 0*4
// EXEC: expect Out = uint 1*98 0 0
struct Flags { bool bits[LENGTH]; };

ConstantBuffer<Flags> Source;
RWStructuredBuffer<Flags> Out;

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Flags flags = Source;
  flags.bits[zero + 98] = false;
  Out[0] = flags;
}
