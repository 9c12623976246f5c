// Barriers and derivatives that only some threads reach.
// RUN: %verify %s
// RUN: %verify -verify=expected,all -Wall %s
// RUN: %hlslspv -T lib_6_6 -fsyntax-only -WX -Wno-divergent-barrier %s

RWStructuredBuffer<uint> Data;
Texture2D Map;
SamplerState Linear;
uint count;
groupshared uint first;

void sync() { GroupMemoryBarrierWithGroupSync(); } // expected-note {{'GroupMemoryBarrierWithGroupSync' is called here}}
void syncIf(bool c) {
  if (c) // expected-note {{this condition depends on the thread}}
    DeviceMemoryBarrierWithGroupSync(); // expected-warning {{'DeviceMemoryBarrierWithGroupSync' waits for the whole group, but only some threads may get here}}
}
void syncIfUniform(bool c) {
  if (c)
    AllMemoryBarrierWithGroupSync();
}
void copy(uint from, out uint to) { to = from; }

struct Work {
  uint thread, group;
  uint getGroup() { return group; }
  void take(uint id) { thread = id; }
};

[shader("compute")] [numthreads(8, 8, 1)]
void wrong(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  if (Data[id.x] > 0) // expected-note {{depends}}
    sync(); // expected-warning {{waits}}
  syncIf(index == 0);

  uint ticket, copied;
  InterlockedAdd(Data[0], 1, ticket);
  copy(ticket, copied);
  switch (copied) { // expected-note {{depends}}
  case 0:
    Barrier(GROUP_SHARED_MEMORY, GROUP_SYNC | GROUP_SCOPE); // expected-warning {{'Barrier' waits}}
  }

  for (uint i = 0; i < count; ++i) {
    GroupMemoryBarrierWithGroupSync(); // expected-warning {{waits}}
    if (id.y == i) // expected-note {{depends}}
      break;
  }

  uint flag = 0;
  if (WaveIsFirstLane())
    flag = 1;
  Work work = (Work)0;
  work.take(flag);
  while (work.thread++ < count) // expected-note {{depends}}
    GroupMemoryBarrierWithGroupSync(); // expected-warning {{waits}}

  if (id.x >= count) // expected-note {{depends}}
    return;
  GroupMemoryBarrierWithGroupSync(); // expected-warning {{waits}}
  GroupMemoryBarrierWithGroupSync();
}

[shader("compute")] [numthreads(64, 1, 1)]
void right(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID) {
  if (group.x >= count || id.y > 0 || id.x / 64 > count || id.x >> 6 > count)
    return;
  if (id.x == 0) {
    InterlockedAdd(Data[0], 1, first);
    GroupMemoryBarrier();
    if (sizeof(first) > 4)
      sync();
  }
  GroupMemoryBarrierWithGroupSync();
  syncIfUniform(first > 0);
  syncIfUniform(WaveReadLaneFirst(id.x) > 0);

  uint i = id.x;
  for (i = 0; i < count; ++i) {
    GroupMemoryBarrierWithGroupSync();
    if (id.x == i)
      continue;
    for (uint j = 0; j < count; ++j)
      if (j == id.x)
        break;
  }
  Work work = {id.x, group.x};
  syncIfUniform(work.getGroup() > 0);
}

struct Pixel {
  float2 uv : TEXCOORD;
  nointerpolation float material : MATERIAL;
};

[shader("pixel")] float4 shade(Pixel p, bool front : SV_IsFrontFace) : SV_Target {
  float4 color = 0;
  if (p.uv.y < 0)
    discard;
  if (p.material > 0 && front)
    color = Map.Sample(Linear, p.uv);
  if (color.a > 0)
    color += Map.SampleLevel(Linear, p.uv, 0);
  if (p.uv.x > 0.5) // all-note {{depends}}
    color += Map.Sample(Linear, p.uv); // all-warning {{'Sample' needs derivatives, which are undefined if only some pixels of a quad get here}}
  return color.r > 0 ? ddx(color) : 0; // all-warning {{'ddx' needs}} all-note {{depends}}
}
