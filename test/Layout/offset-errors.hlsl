// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -verify
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -verify=unused -DUNUSED
#ifdef UNUSED
cbuffer Overlapping {
  float4 color : packoffset(c0); // unused-note {{'color' is declared here}}
  float alpha : packoffset(c0.w); // unused-error {{'alpha' at offset 12 overlaps 'color', which ends at offset 16}}
};
#endif

struct Misaligned {
  float before;
  [[vk::offset(6)]] float odd; // expected-error {{offset 6 of 'odd', which follows 'before', is not a multiple of its alignment, 4}}
};
struct Huge {
  [[vk::offset(2147483632)]] float4 a;
};
struct TooHuge {
  Huge one;
  Huge two; // expected-error {{'two' ends more than 4 GiB into its buffer}}
};
struct Nothing {}; // expected-error {{the elements of 'StructuredBuffer<Nothing>' have no bytes}}

StructuredBuffer<Misaligned> A;
ConstantBuffer<TooHuge> B;
StructuredBuffer<Nothing> C;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Nothing unused = C[0];
  Out[0] = A[0].odd + B.one.a.x;
}
