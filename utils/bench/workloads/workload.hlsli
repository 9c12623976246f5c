// What each workload shares. It defines `work`, whose cost grows with `Rounds`.
[[vk::binding(0)]] RWStructuredBuffer<float> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In; // The words 0 to 4095.
[[vk::binding(2)]] cbuffer Settings { uint Rounds; };

static const uint GroupSize = 64;

uint scramble(uint x) {
  x = (x ^ (x >> 16)) * 0x45d9f3bu;
  return x ^ (x >> 16);
}

float random(inout uint state) {
  state = scramble(state + 0x9e3779b9u);
  return (state >> 8) / 16777216.0;
}

float work(uint id, uint lane);

[numthreads(GroupSize, 1, 1)]
void main(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex) { Out[id] = work(id, lane); }
