// Forms that engines' macros and shared headers produce.
// RUN: %execute -Wno-ignored-attributes
// EXEC: expect Out = uint 6 7 3 9
RWStructuredBuffer<uint> Out : register(u);

static const uint (Three) = 3;
typedef uint (Pair)[2];
uint (twice)(uint (x)) { return 2 * x; }

namespace scene {
struct Light;
cbuffer Frame { static const uint Lights = 3; }
}
struct scene::Light {
  uint power : register(c0);
  uint boosted() { return power + Lights; }
};

[numthreads(1, 1, 1)] void main() {
  Pair pair = {twice(Three), 4};
  scene::Light light = {pair[1]};
  Out[0] = pair[0];
  Out[1] = light.boosted();
  Out[2] = scene::Lights;
  // As in DXC, a buffer's members are global too.
  Out[3] = Lights * 3;
}
