// RUN: %hlslspv -T cs_6_0 %s -fvk-use-dx-layout -fvk-portable-layout -Fo %t.spv -verify=split
// RUN: %hlslspv -T lib_6_3 %s -DEXPORT -fspv-target-env=universal1.5 -Fo %t.spv -verify=export

[[vk::ext_instruction(/*OpLoad*/ 61)]] float3 load([[vk::ext_reference]] float3 from);
RWStructuredBuffer<float3> points;

[numthreads(1, 1, 1)]
void main() {
  points[0] = load(points[1]); // split-error {{this part of a buffer is not stored as its own type, so it can only be read and written}}
}

#ifdef EXPORT
export RWStructuredBuffer<float3> leak() {
  return points; // export-error {{a buffer, or a reference into one, cannot be passed to a function that is not inlined, or chosen here}}
}
#endif
