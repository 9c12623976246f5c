// The flags that give D3D's meaning to positions and to vertex and instance ids.
// RUN: %render(VULKAN)
// RUN: %render(D3D) -fvk-use-dx-position-w -fvk-support-nonzero-base-vertex -fvk-support-nonzero-base-instance

// EXEC: target C size=1x1
// EXEC: draw 3 first=6 first-instance=5
// VULKAN: expect C = float 6 5 0.25 1
// D3D: expect C = float 0 0 4 1

struct Varyings {
  float4 position : SV_Position;
  uint2 ids : IDS;
};

Varyings VSMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID) {
  float2 p = float2(vertex % 3 == 1 ? 3 : -1, vertex % 3 == 2 ? 3 : -1);
  Varyings v = {float4(p, 0, 1) * 4, uint2(vertex, instance)};
  return v;
}

float4 PSMain(Varyings v, uint front : SV_IsFrontFace) : SV_Target {
  return float4(v.ids, v.position.w, front);
}
