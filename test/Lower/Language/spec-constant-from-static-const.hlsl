// A specialization constant's default may be any constant expression, including named constants and enumerators.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 16 2 35
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

static const uint kTile = 16;
enum Quality { Low, Medium, High };

[[vk::constant_id(0)]] const uint TileSize = kTile;
[[vk::constant_id(1)]] const int Level = High;
[[vk::constant_id(2)]] const uint Apron = kTile * 2 + 3;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[TileSize];
  Out[1] = Level;
  Out[2] = Apron;
}
