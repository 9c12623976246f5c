// The parts of an out argument that the callee does not write keep the caller's values.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 7 99 11 12
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

struct Hit {
  uint surface;
  uint range;
};

void measure(out Hit hit) { hit.range = 99; }

void pick(bool found, out uint2 cell) {
  if (found)
    cell = uint2(1, 1);
}

[numthreads(1, 1, 1)]
void main() {
  Hit hit = {In[7], In[8]};
  measure(hit);
  uint3 cell = uint3(In[11], 0, In[12]);
  pick(In[0] != 0, cell.zx);
  Out[0] = hit.surface;
  Out[1] = hit.range;
  Out[2] = cell.x;
  Out[3] = cell.z;
}
