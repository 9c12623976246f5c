// A name's remembered meaning ends when another declaration can hide it.
// RUN: %execute
// EXEC: expect Out = uint 1 2 3 4 1 5 6 7
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;

static const uint value = 1;
uint pick(uint) { return 5; }
uint before() { return value; }
uint pickedBefore() { return pick(0.5f); }

namespace inner {
static const uint value = 2;
uint get() { return value; }
}

struct Holder {
  uint get() { return value; }
  uint value;
};

uint pick(float) { return 6; }

static const uint TMin = 0;
uint global() { return TMin; }
struct Ray : RayDesc {
  uint near() { return TMin; }
};

[numthreads(1, 1, 1)] void main() {
  Holder holder = {3};
  Out[0] = before();
  Out[1] = inner::get();
  Out[2] = holder.get();
  {
    uint value = 4;
    Out[3] = value;
  }
  Out[4] = value;
  Out[5] = pickedBefore();
  Out[6] = pick(0.5f);
  Ray ray = (Ray)7;
  Out[7] = ray.near() + global();
}
