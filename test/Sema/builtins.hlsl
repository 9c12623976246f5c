// RUN: %hlslspv -T lib_6_5 -fsyntax-only -verify %s
struct Holder {
  Texture2D texture;
};
struct Base {};
StructuredBuffer Bare;                 // expected-error {{too few template arguments for 'StructuredBuffer'}}
Buffer<float, float> Twice;            // expected-error {{too many template arguments}}
Texture2D<4> Counted;                  // expected-error {{must be a type}}
Texture2D<float4x4> Matrices;          // expected-error {{a scalar or a vector of at most 16 bytes}}
ConstantBuffer<float> Plain;           // expected-error {{must be a struct, not 'float'}}
StructuredBuffer<Holder> Nested;       // expected-error {{which is or contains a resource}}
void patch(InputPatch<Base, 33> many); // expected-error {{1 to 32 control points, not 33}}

Texture2D Plane;
SamplerState Point;

void calls(float2 at, vk::BufferPointer<int, 4> pointer) {
  Plane.Sampel(Point, at); // expected-error {{no method named 'Sampel'; did you mean 'Sample'?}}
  Plane.Sample;            // expected-error {{method 'Sample' must be called}}
  Point[0];                // expected-error {{'SamplerState' cannot be indexed}}
  // expected-error@+2 {{no form of 'lerp' takes (float2, float2)}}
  // expected-note@+1 {{'T lerp(T from, T to, T amount)' takes 3 arguments}}
  lerp(at, at);
  // expected-error@+2 {{no form of 'Sample'}}
  // expected-note@+1 {{argument 1, of type 'float2', does not fit 'float4 Sample(SamplerState sampler}}
  Plane.Sample(at, at);
  Plane.Load<float>(0);    // expected-error {{'Load' takes no template arguments}}
  asfloat16(1);            // expected-error {{'asfloat16' needs -enable-16bit-types}}
  GetGroupWaveCount();     // expected-error {{'GetGroupWaveCount' needs -T lib_6_10 or later}}
  ResourceDescriptorHeap[0]; // expected-error {{a descriptor heap needs -T lib_6_6 or later}}
  vk::static_pointer_cast<Base>(pointer);         // expected-error {{'Base' is not a base of 'int'}}
  vk::reinterpret_pointer_cast<int, 16>(pointer); // expected-error {{alignment from 4 to 16}}
}
