// -fspv-preserve-interface keeps the declared inputs, and no others.
// RUN: %hlslspv -T vs_6_0 -E Vertex -fspv-preserve-interface %s | FileCheck %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 -fspv-preserve-interface %s \
// RUN:   | FileCheck %s --check-prefix=RAY --implicit-check-not=OpVariable

// CHECK-DAG: OpDecorate %in_var_UNREAD Location 0
// CHECK-DAG: BuiltIn VertexIndex
// CHECK-DAG: OpDecorate %out_var_COUNT Flat
int Vertex(float unread : UNREAD, uint id : SV_VertexID) : COUNT { return 1; }

struct Payload {
  float distance;
};

// RAY: OpVariable {{.*}} IncomingRayPayloadKHR
[shader("closesthit")]
void Hit(inout Payload payload, BuiltInTriangleIntersectionAttributes unread) {
  uint3 unused = DispatchRaysIndex();
  payload.distance = 1;
}
