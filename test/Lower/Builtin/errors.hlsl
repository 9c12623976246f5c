// RUN: %hlslspv -T vs_6_6 -ferror-limit=0 -verify %s
Texture2D Plane;
Texture2D<double> Doubles;
SamplerState Point;
SamplerComparisonState Less;
RWByteAddressBuffer Bytes;
StructuredBuffer<uint> Words;
[[vk::input_attachment_index(0)]] SubpassInput Previous;
groupshared float Shared;

void lacking(float2 at, uint64_t wide) {
  // expected-error@+1 3 {{has no equivalent in Vulkan}}
  abort(), GetRenderTargetSampleCount(), GetRenderTargetSamplePosition(0);
  Plane.GatherRaw(Point, at);          // expected-error {{'GatherRaw' has no equivalent}}
  Plane.GatherCmpGreen(Less, at, 0.5); // expected-error {{no equivalent}}
  Plane.GatherCmpBlue(Less, at, 0.5);  // expected-error {{no equivalent}}
  Plane.GatherCmpAlpha(Less, at, 0.5); // expected-error {{no equivalent}}
  Plane.GatherCmpGreen(Less, at, 0.5, 0, 1, 2, 3); // expected-error {{no equivalent}}
  Plane.GatherCmpBlue(Less, at, 0.5, 0, 1, 2, 3);  // expected-error {{no equivalent}}
  Plane.GatherCmpAlpha(Less, at, 0.5, 0, 1, 2, 3); // expected-error {{no equivalent}}
  // expected-error@+1 3 {{no equivalent}}
  Bytes.InterlockedAdd64(0, wide), Bytes.InterlockedMin64(0, wide), Bytes.InterlockedMax64(0, wide);
  // expected-error@+1 3 {{no equivalent}}
  Bytes.InterlockedAnd64(0, wide), Bytes.InterlockedOr64(0, wide), Bytes.InterlockedXor64(0, wide);
  Bytes.InterlockedExchange64(0, wide, wide);              // expected-error {{no equivalent}}
  Bytes.InterlockedCompareStore64(0, wide, wide);          // expected-error {{no equivalent}}
  Bytes.InterlockedCompareExchange64(0, wide, wide, wide); // expected-error {{no equivalent}}
  InterlockedCompareStoreFloatBitwise(Shared, 1, 2);       // expected-error {{no equivalent}}
  float found;
  InterlockedCompareExchangeFloatBitwise(Shared, 1, 2, found); // expected-error {{no equivalent}}
  Doubles.Load(0); // expected-error {{no images or typed buffers of double}}
  uint status;
  Words.Load(0, status); // expected-error {{no residency status}}
}

void main(float2 at : AT, uint n : N) {
  lacking(at, n);
  WaveActiveSum(n);        // expected-error {{'WaveActiveSum' needs -fspv-target-env=vulkan1.1}}
  Previous.SubpassLoad();  // expected-error {{needs a pixel shader, not a vertex shader}}
}
