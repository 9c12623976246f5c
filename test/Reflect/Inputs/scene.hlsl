struct Light {
  float3 direction;
  bool enabled;
  int kind : 4;
  int bias : 12;
};

cbuffer Camera : register(b1, space2) {
  float exposure;
  row_major float3x4 view;
  int2x3 grid;
  Light lights[2];
};

struct Draw { uint firstLight; };
[[vk::push_constant]] Draw draw;

StructuredBuffer<float3> points : register(t4);
AppendStructuredBuffer<Light> visible;
Texture2D<float4> images[2][3];
SamplerState samplers[];
RWByteAddressBuffer scratch;
[[vk::constant_id(7)]] const float threshold = 0.5;
[[vk::constant_id(8)]] const bool fancy = true;

[numthreads(8, 4, 1)]
void main(uint id : SV_GroupIndex) {
  if (points[id].x * exposure > threshold)
    visible.Append(lights[draw.firstLight]);
}
