// Reading one member of a large cbuffer struct through a function that returns the whole struct stays cheap.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 24 4003
struct World {
  uint4 counts;
  uint4 lights[1000];
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] cbuffer Globals { World Current; };

World world() { return Current; }
uint few() { return world().counts.y + world().counts.z + world().counts.w; }
uint more() { return few() + few(); }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = more() + more();
  Out[1] = world().lights[998 + world().counts.y].w;
}
