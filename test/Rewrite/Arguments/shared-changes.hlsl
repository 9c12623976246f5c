// Where the caller cannot know what a call writes, only the scalars that changed are written back.
// RUN: %execute -fspv-target-env=vulkan1.2
// EXEC: buffer In = uint 0 1
// EXEC: expect Out = uint 10 11 12 13  7 7 7 7  20 21 22 23  30 31 32 33  5 5 5 5  2147483648 2 1 4
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;
struct Base { float2x2 zeros; };
struct Row : Base { uint cells[4]; bool flag; };
groupshared uint Slots[8], Words[2];
groupshared Row Rows[2];
groupshared float4 Lanes;
groupshared int Signed;

uint fill(inout uint slots[8], uint at) {
  if (at < 4)
    slots[at] = 10 + at;
  return Slots[4 + at];
}
void bump(inout uint a, inout uint b, bool mine) {
  uint x = a, y = b;
  if (mine) {
    a = x + 7;
    b = y + 7;
  }
}
void copyRow(inout Row to, inout Row from, uint at) {
  for (uint k = at; k < 4; k += 4)
    to.cells[k] = from.cells[k] + 20;
  if (at == 0)
    to.zeros._12 = asfloat(0x80000000 | In[0]);
  if (at == 1)
    to.flag = true;
}
void setLane(inout half4 lanes, uint at) { lanes[at] = 30 + at; }
void setOnce(inout uint word, uint at) { if (at == 0) word = 5; }

[numthreads(4, 1, 1)] void main(uint t : SV_GroupIndex) {
  Slots[t] = Slots[4 + t] = Words[t & 1] = 0;
  Rows[t & 1].zeros = Rows[t & 1].flag = Lanes[t] = Signed = 0;
  Rows[0].cells[t] = 0;
  Rows[1].cells[t] = t;
  GroupMemoryBarrierWithGroupSync();
  fill(Slots, t);
  bump(Words[In[0]], Words[In[1]], t == 0);
  copyRow(Rows[In[0]], Rows[In[1]], t);
  setLane(Lanes, t);
  setOnce(Signed, t);
  GroupMemoryBarrierWithGroupSync();
  Out[t] = Slots[t];
  Out[4 + t] = Words[t & 1];
  Out[8 + t] = Rows[0].cells[t];
  Out[12 + t] = Lanes[t];
  Out[16 + t] = Signed;
  Out[20 + t] = uint4(asuint(Rows[0].zeros._12), 2, Rows[0].flag, 4)[t];
}
