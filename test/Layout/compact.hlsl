// vk::compact orders members so that they take the fewest bytes.
// RUN: %execute
// RUN: %execute -fvk-use-gl-layout
// RUN: %execute -fvk-portable-layout
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -Wpadded -WX --print-layout | FileCheck %s

// In the declared order, this would take 160 bytes.
// CHECK: Draw draw: 128 bytes, 0 of them padding
struct [[vk::compact]] Draw {
  float scale;
  float4x4 world;
  uint index;
  float3 from;
  float3 to;
  float4 tint;
  float2 uv;
  float2 shift;
};
// world at 0, tint at 64, from and scale at 80, to and index at 96, uv and shift at 112.
// EXEC: push = float 0..26 uint 27 float 28..31
[[vk::push_constant]] Draw draw;

// CHECK:      cbuffer Frame {{.*}}: 32 bytes
// CHECK:       0 16 float4 color
// CHECK-NEXT: 16  4 float gain
// CHECK-NEXT: 20  4 8 bool lit
// EXEC: buffer Frame = float 40..44 uint 1 0 0
[[vk::compact]] cbuffer Frame {
  float gain;
  float4 color;
  bool lit;
};

template <typename T> struct [[vk::compact]] Padded { uint before; T value; uint after; };
struct [[vk::compact]] Declared;
struct Declared { uint before; double value; uint after; };
struct Base { uint first; };
struct [[vk::compact]] Derived : Base { double value; uint low : 4; uint high : 4; };
struct Outer { uint before; Declared inner; uint after; };
_Static_assert(sizeof(Padded<double>) == 16 && sizeof(Declared) == 16, "");
_Static_assert(sizeof(Derived) == 16 && sizeof(Outer) == 32, "");

// EXEC: buffer Raw = double 1.5 uint 2 3  uint 4 0x65 double 7  uint 0*4
RWByteAddressBuffer Raw;
RWStructuredBuffer<float> Out;

// EXEC: expect Out = float 23 1 27 20 24 16 28 30  44 40 1  2 1.5 3  4 7 5 6
// EXEC: expect Raw offset=32 = double 9 uint 8 10
[numthreads(1, 1, 1)] void main() {
  // Flat conversions keep the declared order.
  const float values[] = {draw.scale, draw.world[1][0], draw.index, draw.from.x, draw.to.x,
                          draw.tint.x, draw.uv.x, draw.shift.x, gain, color.x, lit,
                          (float3)Raw.Load<Padded<double> >(0), (float4)Raw.Load<Derived>(16)};
  for (uint i = 0; i < 18; ++i)
    Out[i] = values[i];
  const Declared stored = {8, 9, 10};
  Raw.Store(32, stored);
}
