// An index that is the same within each iteration differs among the invocations that kept the
// elements of different iterations.
// RUN: %hlslspv -T ps_6_0 -E returned %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E kept %s | FileCheck %s
// RUN: %hlslspv -T ps_6_0 -E together %s | FileCheck %s --check-prefix=SAME --implicit-check-not=NonUniform
// CHECK: OpDecorate [[INDEX:%.+]] NonUniform
// CHECK: OpAccessChain {{.*}} %Textures [[INDEX]]
// SAME: OpImageFetch
Texture2D Textures[4];
Texture2D Missing;
uint Keys[4];
uint Wanted;

Texture2D find(uint key) {
  for (uint i = 0; i < 4; ++i)
    if (Keys[i] == key)
      return Textures[i];
  return Missing;
}

float4 returned(uint key : KEY) : SV_Target { return find(key).Load(0); }

float4 together() : SV_Target { return find(Wanted).Load(0); }

float4 kept(uint key : KEY) : SV_Target {
  Texture2D found = Missing;
  for (uint i = 0; i < 4; ++i)
    if (Keys[i] == key)
      found = Textures[i];
  return found.Load(0);
}
