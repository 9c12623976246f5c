// A bitfield of scoped enum type shares its word with the integer bitfields after it.
// RUN: %execute -fvk-use-dx-layout
// RUN: %execute -fvk-use-dx-layout -fvk-portable-layout
// EXEC: buffer Materials = uint 0..4095
// EXEC: expect Out = uint 8 2 5 43
enum class Blend : uint { Opaque, Masked, Additive };

struct Material {
  Blend blend : 3;
  uint texture_id : 29;
  uint color;
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<Material> Materials;

[numthreads(1, 1, 1)]
void main() {
  Material material = Materials[21];
  Out[0] = sizeof(Material);
  Out[1] = (uint)material.blend;
  Out[2] = material.texture_id;
  Out[3] = material.color;
}
