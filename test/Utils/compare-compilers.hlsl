// Each verdict of the differential tool. A macro stands in for a compiler's fault.
// DEFINE: %{compare} = %python -B %root/utils/compare_compilers.py --jobs 1 --runs 1 --reference 'hlslspv -O0'

// RUN: %{compare} -- -T ps_6_0 -E Shade %s | FileCheck %s --check-prefix=AGREE
// RUN: %{compare} -- -T cs_6_0 -E Blend %s | FileCheck %s --check-prefix=AGREE
// RUN: %{compare} -- -T cs_6_0 -E Bindless %s | FileCheck %s --check-prefix=AGREE
// AGREE: 0 differ, 0 unstable, 1 agree, 0 idle, 0 not run

// RUN: rm -rf %t
// RUN: not %{compare} --candidate 'hlslspv -DGAIN=1.1' --keep %t -- -T ps_6_0 -E Shade %s \
// RUN:   | FileCheck %s --check-prefix=PIXELS
// PIXELS: shader: differ: {{[0-9]+}} values with seed 0; SV_Target0[0] is
// RUN: hlslspv-run %t/shader/inputs-0-0.txt %t/shader/vertex.spv %t/shader/candidate.spv \
// RUN:   | FileCheck %s --check-prefix=KEPT
// KEPT: SV_Target0 =

// RUN: not %{compare} --candidate 'hlslspv -DGAIN=1.1' -- -T cs_6_0 -E Blend %s | FileCheck %s --check-prefix=WORDS
// WORDS: shader: differ: 4 values with seed 0; Items[1] is

// RUN: not %{compare} --candidate 'hlslspv -DGAIN=1.1' -- -T cs_6_0 -E Paint %s | FileCheck %s --check-prefix=CHANNELS
// CHANNELS: shader: differ: 2 values with seed 0; Canvas[3] is

// RUN: not %{compare} --candidate 'hlslspv -DGAIN=1.1' -- -T cs_6_0 -E Noise %s | FileCheck %s --check-prefix=NOISE
// NOISE: shader: unstable: in Items

// RUN: not %{compare} --candidate 'hlslspv -DGAIN=}' -- -T cs_6_0 -E Blend %s | FileCheck %s --check-prefix=REJECTED
// REJECTED: shader: differ: only the reference compiles: {{.*}}error

// RUN: echo '[{"directory": "%S", "file": "idle", "command": "dxc -T cs_6_0 -E Idle compare-compilers.hlsl"},' > %t.json
// RUN: echo ' {"directory": "%S", "file": "place", "arguments": ["dxc", "-Tvs_6_0", "-EPlace", "%s"]}]' >> %t.json
// RUN: not %{compare} --database %t.json | FileCheck %s --check-prefix=DATABASE
// DATABASE:      idle: idle
// DATABASE-NEXT: place: not run: neither a compute nor a pixel shader

#ifndef GAIN
#define GAIN 1
#endif

struct Item {
  uint key;
  float weight;
};

cbuffer Settings {
  float3x3 Tint;
  uint Chosen;
};
Texture2D Layers[];
TextureCube Sky : register(t9);
SamplerState SkySampler : register(s9); // One combined descriptor.
SamplerState Smooth;
RWStructuredBuffer<Item> Items;
RWTexture2D<float4> Canvas;

float4 Shade(float2 uv : UV, float3 normal : NORMAL) : SV_Target {
  float3 color = Layers[Chosen].Sample(Smooth, uv).rgb + Sky.Sample(SkySampler, normal).rgb;
  return float4(mul(Tint, color) * GAIN, 1);
}

[numthreads(4, 1, 1)]
void Blend(uint id : SV_DispatchThreadID) {
  Items[id].weight += Items[id].key * GAIN;
  Canvas[uint2(id, 0)] *= Layers[Chosen][uint2(id, 1)];
}

[numthreads(1, 1, 1)]
void Noise() { Items[0].weight = frac(Items[1].weight * GAIN * 123456); }

[numthreads(1, 1, 1)]
void Idle() {
  if (Chosen > 100)
    Items[0].key = 0;
}

// Only the channels that a texel is given count.
RWTexture2D<float> Mask;

[numthreads(1, 1, 1)]
void Paint() {
  Canvas[uint2(0, 0)] = float4(0, 0, 0, GAIN);
  Mask[uint2(0, 0)] = GAIN;
}

// Each view of the binding gets values of its own type.
[[vk::binding(0, 1)]] StructuredBuffer<float> Weights[];
[[vk::binding(0, 1)]] StructuredBuffer<uint> Links[];

[numthreads(1, 1, 1)]
void Bindless() {
  if (Links[Chosen][0] < 8 && Weights[Chosen][0] > 0.01)
    Items[0].weight = Weights[Links[Chosen][0]][0];
}

float4 Place(float4 position : POSITION) : SV_Position { return position; }
