// packoffset, register(c#) and vk::offset place members, in any order.
// RUN: %execute
// RUN: %execute -fvk-portable-layout
// EXEC: buffer Packed = uint 0..31
// EXEC: buffer $Globals = uint 0..31
// EXEC: buffer Records = uint 0..31
// EXEC: expect Out = uint 9 3 16 8 4 9 8 12 13
cbuffer Packed {
  uint2 late : packoffset(c2.y);
  uint early : packoffset(c0.w);
  uint4 far : packoffset(c4);
};

uint unplaced;
uint second : register(c2);
uint first : register(c1);

struct Record {
  [[vk::offset(8)]] uint a;
  [[vk::offset(20)]] uint b;
  uint c;
};
StructuredBuffer<Record> Records;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint words[] = {late.x, early, far.x, second, first, unplaced,
                  Records[1].a - 1, Records[1].b, Records[1].c};
  for (uint i = 0; i < 9; ++i)
    Out[i] = words[i];
}
