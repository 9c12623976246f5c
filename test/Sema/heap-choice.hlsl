// Both arms of `?:` take the resource type that the choice is converted to.
// RUN: %hlslspv -T ps_6_6 %s | FileCheck %s
// CHECK: OpTypeImage %float 2D
// CHECK: OpImageFetch
float4 main(nointerpolation uint i : INDEX) : SV_Target {
  Texture2D map = i > 0 ? ResourceDescriptorHeap[i] : ResourceDescriptorHeap[7];
  return map.Load(0);
}
