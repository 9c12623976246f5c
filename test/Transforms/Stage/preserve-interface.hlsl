// -fspv-preserve-interface keeps the declared inputs, and no others.
// RUN: %hlslspv -T vs_6_0 -E Vertex -fspv-preserve-interface %s | FileCheck %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 -fspv-preserve-interface %s \
// RUN:   | FileCheck %s --check-prefixes=RAY,ATTRIBUTES --implicit-check-not=OpVariable

// Where DXC would legalize, only the inputs that have locations stay.
// RUN: %hlslspv -T ps_6_0 -E Pixel -fspv-preserve-interface %s \
// RUN:   | FileCheck %s --check-prefix=PIXEL --implicit-check-not=SampleRateShading
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 -fspv-preserve-interface -DASKS %s \
// RUN:   | FileCheck %s --check-prefix=RAY --implicit-check-not=OpVariable
// RUN: %hlslspv -T ps_6_5 -E Query -fspv-target-env=vulkan1.2 -fspv-preserve-interface %s \
// RUN:   | FileCheck %s --check-prefix=PIXEL --implicit-check-not=SampleRateShading

// CHECK-DAG: OpDecorate %in_var_UNREAD Location 0
// CHECK-DAG: BuiltIn VertexIndex
// CHECK-DAG: OpDecorate %out_var_COUNT Flat
int Vertex(float unread : UNREAD, uint id : SV_VertexID) : COUNT { return 1; }

Texture2D<float> Image;
float first(Texture2D<float> image) { return image[uint2(0, 0)]; }

// PIXEL: OpDecorate %in_var_UNREAD Location 0
float Pixel(float unread : UNREAD, uint index : SV_SampleIndex) : SV_Target {
  return first(Image);
}

#if __SHADER_TARGET_MINOR >= 5
struct Tracer {
  RayQuery<RAY_FLAG_NONE> query;
};

float Query(float unread : UNREAD, uint index : SV_SampleIndex) : SV_Target {
  Tracer tracer;
  return tracer.query.Proceed();
}
#endif

struct Payload {
  float distance;
};

// RAY-DAG: OpVariable {{.*}} IncomingRayPayloadKHR
// ATTRIBUTES-DAG: OpVariable {{.*}} HitAttributeKHR
[shader("closesthit")]
void Hit(inout Payload payload, BuiltInTriangleIntersectionAttributes unread) {
#ifdef ASKS
  uint3 unused = DispatchRaysIndex();
#endif
  payload.distance = 1;
}
