// A textured surface under a point light. lit.scene describes a draw of it.

cbuffer Scene : register(b0) {
  row_major float4x4 Transform;
  float3 LightPosition;
  float Ambient;
};
Texture2D Albedo : register(t1);
SamplerState Tiled : register(s2);

struct Varyings {
  float4 clip : SV_Position;
  float3 position : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

Varyings VSMain(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) {
  Varyings v;
  v.clip = mul(Transform, float4(position, 1));
  v.position = position;
  v.normal = normal;
  v.uv = uv;
  return v;
}

float4 PSMain(Varyings v) : SV_Target {
  float3 toLight = normalize(LightPosition - v.position);
  float diffuse = saturate(dot(normalize(v.normal), toLight));
  return float4(Albedo.Sample(Tiled, v.uv).rgb * lerp(diffuse, 1, Ambient), 1);
}
