// Invocations write their own parts of shared memory through calls, and undo none of each other's.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -verify %s -Fo %t.spv
// EXEC: buffer Items = uint 0*4
// EXEC: expect Items = uint 20 21 22 23
// EXEC: expect Out = uint 10 11 12 13  3 2 1 0  41 40 43 42  51 51 51 51  1 2 3 4  9 9 0 0
RWStructuredBuffer<uint> Out;

struct Item { uint parts[4]; };
RWStructuredBuffer<Item> Items;
groupshared uint Slots[4], Exchanged[4], Peeked[4], Early[4];
groupshared uint4 Lanes;

void put(inout uint slots[4], uint at, uint value) { slots[at] = value; }
void fill(out Item item, uint at) { put(item.parts, at, 20 + at); }
void setLane(inout uint4 v, uint at) { v[at] = at; }
void relay(inout uint4 v, uint at) { setLane(v.wzyx, at); }

// The callee's barrier shows it the others' writes.
uint exchange(inout uint slots[4], uint at) {
  slots[at] = 40 + at;
  GroupMemoryBarrierWithGroupSync();
  return slots[at ^ 1];
}

// This could tell, so it gets a copy of which one element is written back.
uint peek(inout uint slots[4], uint at) {
  slots[at] = 50;
  return Peeked[at];
}

// This reads the global before it writes, and so cannot tell.
void early(inout uint slots[4], uint at) {
  if (Early[at] == 0)
    slots[at] = Early[at] + at + 1;
}

struct Tile {
  uint slots[4];
  void mark(uint at) {
    if (at < 2)
      put(slots, at, 9);
  }
};
groupshared Tile Marked;

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Slots[t] = Early[t] = Marked.slots[t] = 0;
  Peeked[t] = 1;
  GroupMemoryBarrierWithGroupSync();
  put(Slots, t, 10 + t);
  fill(Items[0], t);
  relay(Lanes, t);
  Out[8 + t] = exchange(Exchanged, t);
  uint before = peek(Peeked, t); // expected-warning {{dxc -spirv passes a reference}}
  early(Early, t);
  Marked.mark(t);
  GroupMemoryBarrierWithGroupSync();
  Out[t] = Slots[t];
  Out[4 + t] = Lanes[t];
  Out[12 + t] = Peeked[t] + before;
  Out[16 + t] = Early[t];
  Out[20 + t] = Marked.slots[t];
}
