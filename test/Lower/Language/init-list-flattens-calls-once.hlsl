// Each call in an initializer list runs once, in order, even when its result is spread over several members.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 10 11 20 21 22 30 31 3
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

struct Triple {
  uint head;
  uint tail[2];
};

struct Record {
  uint a;
  uint2 b;
  uint3 c;
  uint d;
};

static uint calls;

uint2 pair() {
  uint base = ++calls * 10;
  return uint2(base, base + 1);
}

Triple triple() {
  uint base = ++calls * 10;
  Triple made = {base, base + 1, base + 2};
  return made;
}

[numthreads(1, 1, 1)]
void main() {
  calls = In[0];
  Record record = {pair(), triple(), pair()};
  Out[0] = record.a;
  Out[1] = record.b.x;
  Out[2] = record.b.y;
  Out[3] = record.c.x;
  Out[4] = record.c.y;
  Out[5] = record.c.z;
  Out[6] = record.d;
  Out[7] = calls;
}
