// A ConstantBuffer can be returned from a method, and its members read from the call's result.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 2 9
struct Tuning {
  uint4 limits;
  uint4 steps[2];
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] ConstantBuffer<Tuning> Settings;

struct Scene {
  ConstantBuffer<Tuning> tuning() { return Settings; }
};

[numthreads(1, 1, 1)]
void main() {
  Scene scene;
  Out[0] = scene.tuning().limits.z;
  Out[1] = scene.tuning().steps[Settings.limits.y].y;
}
