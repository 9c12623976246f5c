// A ConstantBuffer of a template struct can be copied whole into a local variable.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 1 6 106
template <typename T>
struct Range {
  T low;
  T high;
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] ConstantBuffer<Range<uint4> > Bounds;

[numthreads(1, 1, 1)]
void main() {
  Range<uint4> copy = Bounds;
  copy.high += 100;
  Out[0] = copy.low.y;
  Out[1] = Bounds.high.z;
  Out[2] = copy.high.z;
}
