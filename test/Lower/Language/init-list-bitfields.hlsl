// An initializer list gives one value to each bitfield, cut to its width and sign-extended on reading.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 3 4294967294 300 41
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

struct Header {
  uint kind : 4;
  int bias : 3;
  uint count : 9;
  uint payload;
};

[numthreads(1, 1, 1)]
void main() {
  Header header = {In[19], In[6], uint2(In[300], In[41])};
  Out[0] = header.kind;
  Out[1] = header.bias;
  Out[2] = header.count;
  Out[3] = header.payload;
}
