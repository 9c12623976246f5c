// NonUniformResourceIndex reaches an access through a variable that is passed
// to a function which stays one, in either direction.
// RUN: %hlslspv -T ps_6_0 -E returned %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E passed %s | FileCheck %s
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: OpFunctionCall
Texture2D Textures[8];

[noinline] void pick(uint i, out uint index) { index = NonUniformResourceIndex(i); }
[noinline] float4 fetchNext(inout uint index) { return Textures[index++].Load(0); }

float4 returned(uint i : INDEX) : SV_Target {
  uint index;
  pick(i, index);
  return Textures[index].Load(0);
}

float4 passed(uint i : INDEX) : SV_Target {
  uint index = NonUniformResourceIndex(i);
  return fetchNext(index);
}
