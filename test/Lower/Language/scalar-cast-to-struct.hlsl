// A scalar cast to a struct is evaluated once and converted separately for every member.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 6 12 1 6 6 7
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

struct Inner {
  bool enabled;
  int2x2 grid;
};

struct Outer {
  uint id;
  float2 scale;
  Inner inner;
  uint history[3];
};

[numthreads(1, 1, 1)]
void main() {
  uint seed = In[6];
  Outer outer = (Outer)seed++;
  Out[0] = outer.id;
  Out[1] = outer.scale.x + outer.scale.y;
  Out[2] = outer.inner.enabled;
  Out[3] = outer.inner.grid[1][0];
  Out[4] = outer.history[In[2]];
  Out[5] = seed;
}
