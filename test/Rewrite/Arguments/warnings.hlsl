// Where a copy shows, a warning says so.
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.2 -verify %s -Fo %t.spv
groupshared uint Slots[4];
groupshared double Wide[4];
static uint Total;

void swap(inout uint a, inout uint b) { uint kept = a; a = b; b = kept; }
void order(inout uint a, inout uint b) { if (a > b) swap(a, b); }
void setFirst(inout uint a, inout uint b) { a = 1; }
void addTotal(inout uint x) { x += Total; }
void addTotalTwice(inout uint x) { x += Total; x += Total; }

uint maybe(inout uint slots[4], uint at) {
  if (at < 2)
    slots[at] = 1;
  return Slots[0];
}
uint maybeWide(inout double wide[4], uint at) {
  if (at < 2)
    wide[at] = 1;
  return Wide[0];
}
uint waitForFirst(inout uint first) {
  first = 1;
  GroupMemoryBarrierWithGroupSync();
  return Slots[0];
}
uint wait(inout uint slots[4], uint at) {
  slots[at] = 1;
  GroupMemoryBarrierWithGroupSync();
  return Slots[at ^ 1];
}

[shader("compute")] [numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint list[2] = {1, 2};
  swap(list[t], list[1]);
  setFirst(list[0], list[0]); // expected-warning {{this argument is copied in and out, as on Direct3D; dxc -spirv passes a reference}}
  addTotal(Total);
  addTotalTwice(Total); // expected-warning {{dxc -spirv passes a reference}}

  order(Slots[t], Slots[t ^ 1]);
  maybe(Slots, t);
  maybeWide(Wide, t); // expected-warning {{this argument is passed in a copy, and writing that back may undo another invocation's write to a part that 'maybeWide' leaves alone}}
  wait(Slots, t);     // expected-warning {{this argument is passed by reference because 'wait' has a barrier, but the call may also reach it in another way}}
  // expected-warning@+1 {{dxc -spirv passes a reference}}
  waitForFirst(Slots[0]); // expected-warning {{what 'waitForFirst' writes is not there at a barrier, and is lost if it ends the invocation}}
}
