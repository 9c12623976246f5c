// Inherited members come first in initializer lists, in buffer stores and in casts to the base.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: buffer @0:2 = uint 0..4095
// EXEC: expect Out = uint 50 60 70 80 11 50
struct Node {
  uint id;
};

struct Edge : Node {
  uint target;
};

struct Road : Edge {
  uint lanes;
  uint speed;
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  Road road = {In[50], In[60], In[70], In[80]};
  Bytes.Store<Road>(16, road);
  for (uint i = 0; i < 4; ++i)
    Out[i] = Bytes.Load(16 + 4 * i);
  Edge edge = (Edge)Bytes.Load<Road>(40);
  Out[4] = edge.target;
  Out[5] = ((Node)road).id;
}
