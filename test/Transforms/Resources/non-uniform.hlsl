// NonUniformResourceIndex reaches the access through calls and arithmetic, and
// marks no other.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -O0 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E byPointer %s | FileCheck %s --check-prefix=POINTER
// RUN: %hlslspv -T ps_6_0 -E inBuffer %s | FileCheck %s --check-prefix=POINTER
// RUN: %hlslspv -T ps_6_0 -E inBuffers %s | FileCheck %s --check-prefix=POINTER
// RUN: %hlslspv -T ps_6_0 -E inTexels %s | FileCheck %s --check-prefix=POINTER
// RUN: %hlslspv -T ps_6_0 -E inTable %s | FileCheck %s --check-prefix=POINTER
// RUN: %hlslspv -T ps_6_0 -E atAddress %s | FileCheck %s --check-prefix=POINTER
// CHECK:     OpCapability SampledImageArrayNonUniformIndexing
// CHECK:     OpSampledImage
// CHECK:     OpAccessChain {{.*}} %Buffers
struct Tint {
  float4 Color;
};
Texture2D Textures[8];
StructuredBuffer<float4> Buffers[8];
ConstantBuffer<Tint> Tints[8];
SamplerState Point;

float4 fetch(uint i) {
  return Textures[i + 1].Sample(Point, 0) + Buffers[i][0];
}

float4 main(uint i : INDEX, uint same : SAME) : SV_Target {
  return fetch(NonUniformResourceIndex(i)) * Tints[same].Color;
}

// POINTER: OpCapability SampledImageArrayNonUniformIndexing
vk::SampledTexture2D<float4> Combined[8];

[noinline] void mark(uint i, out uint marked) { marked = NonUniformResourceIndex(i); }
[noinline] float4 read(inout uint i) { return Combined[i++].Sample(0); }

float4 byPointer(uint i : INDEX) : SV_Target {
  uint marked;
  mark(i, marked);
  return read(marked);
}

// What a marked index looks up is marked too.
ByteAddressBuffer Slots[8];
RWBuffer<uint> Texels;
static const uint Table[] = {3, 1, 2};

float4 inBuffer(uint i : INDEX) : SV_Target {
  return Combined[Slots[0].Load(NonUniformResourceIndex(i))].Sample(0);
}
float4 inBuffers(uint i : INDEX) : SV_Target {
  return Combined[Slots[NonUniformResourceIndex(i)].Load(0)].Sample(0);
}
float4 inTexels(uint i : INDEX) : SV_Target {
  return Combined[Texels[NonUniformResourceIndex(i)]].Sample(0);
}
float4 inTable(uint i : INDEX) : SV_Target {
  return Combined[Table[NonUniformResourceIndex(i)]].Sample(0);
}
float4 atAddress(uint i : INDEX) : SV_Target {
  return Combined[vk::RawBufferLoad<uint>(NonUniformResourceIndex(i))].Sample(0);
}
