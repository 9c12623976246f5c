// An atomic operation is not undone, a barrier sees the argument, and a buffer in a parameter is told from others.
// RUN: %execute -Wno-shared-write-back
// EXEC: buffer In = uint 0
// EXEC: buffer Left = uint 0*4
// EXEC: buffer Right = uint 0*4
// EXEC: expect Out = uint 4 4 4 4  6 6 6 6  10 11 12 13
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;
struct Node { uint value, children; };
struct Row { uint cells[4]; };
groupshared Node Nodes[4];
groupshared uint Halves[2][4];
RWStructuredBuffer<Row> Left, Right;

void link(inout Node self, uint parent) {
  self.value = 1;
  InterlockedAdd(Nodes[parent].children, 1);
}
uint total(inout uint from[4], inout uint to[4], uint at) {
  from[at] = at;
  GroupMemoryBarrierWithGroupSync();
  to[at] = from[0] + from[1] + from[2] + from[3];
  GroupMemoryBarrierWithGroupSync();
  return to[3 - at];
}
void note(RWStructuredBuffer<Row> log, uint at) { log[0].cells[at & 3] = 1; }
void fill(inout Row row, RWStructuredBuffer<Row> log, uint at) {
  row.cells[at] = 10 + at;
  note(log, at);
}

[numthreads(4, 1, 1)] void main(uint t : SV_GroupIndex) {
  Nodes[t] = (Node)0;
  Halves[0][t] = Halves[1][t] = 0;
  GroupMemoryBarrierWithGroupSync();
  link(Nodes[t], In[0]);
  fill(Left[In[0]], Right, t);
  Out[4 + t] = total(Halves[In[0]], Halves[1 - In[0]], t);
  DeviceMemoryBarrierWithGroupSync();
  Out[t] = Nodes[0].children;
  Out[8 + t] = Left[0].cells[t];
}
