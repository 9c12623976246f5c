// An offset that only the layout's rules forbid is an error at its member.
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -verify
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -verify=expected,strict -fvk-use-gl-layout -DSTRICT
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -fvk-use-scalar-layout
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -fvk-use-dx-layout
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -fvk-portable-layout
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -Vd
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -E unused

struct Inner { float4 v; };
struct Constants {
  [[vk::offset(4)]] float list[2]; // expected-error {{'list' at offset 4 must start at a multiple of 16 bytes}}
  [[vk::offset(68)]] Inner inner; // expected-error {{'inner' at offset 68, after 'list', must start at a multiple of 16 bytes}}
#ifdef STRICT
  [[vk::offset(132)]] float2 pair; // strict-error {{'pair' at offset 132, after 'inner', must start at a multiple of 8 bytes}}
#else
  [[vk::offset(132)]] float2 pair;
#endif
};
struct Element {
  float a;
  [[vk::offset(4)]] float2x2 m; // expected-error {{'m' at offset 4, after 'a', must start at a multiple of 8 bytes}}
  [[vk::offset(36)]] float fine[2];
};
struct Pointee {
  [[vk::offset(4)]] float2x2 far; // expected-error {{'far' at offset 4 must start at a multiple of 8 bytes}}
};
ConstantBuffer<Constants> Block;
StructuredBuffer<Element> Elements;
RWStructuredBuffer<float> Out;
uint64_t Address;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Block.list[1] + Elements[0].m._11 + vk::BufferPointer<Pointee>(Address).Get().far._11;
}

[numthreads(1, 1, 1)]
void unused() { Out[0] = 1; }
