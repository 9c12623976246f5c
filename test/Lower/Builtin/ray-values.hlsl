// RUN: %hlslspv -T lib_6_5 -fspv-target-env=vulkan1.2 %s | FileCheck %s
RWByteAddressBuffer Out;
struct Payload {
  uint unused;
};

// SPIR-V's transforms have four vectors of three, which is HLSL's float4x3.
// CHECK-DAG: OpDecorate [[SIZE:%.+]] BuiltIn LaunchSizeKHR
// CHECK-DAG: OpDecorate [[GEOMETRY:%.+]] BuiltIn RayGeometryIndexKHR
// CHECK-DAG: OpDecorate [[INSTANCE:%.+]] BuiltIn InstanceId
// CHECK-DAG: OpDecorate [[PRIMITIVE:%.+]] BuiltIn PrimitiveId
// CHECK-DAG: OpDecorate [[DIRECTION:%.+]] BuiltIn ObjectRayDirectionKHR
// CHECK-DAG: OpDecorate [[OUTWARD:%.+]] BuiltIn ObjectToWorldKHR
// CHECK-DAG: OpDecorate [[INWARD:%.+]] BuiltIn WorldToObjectKHR
// CHECK-DAG: OpDecorate [[FLAGS:%.+]] BuiltIn IncomingRayFlagsKHR
// CHECK-DAG: OpDecorate [[NEAR:%.+]] BuiltIn RayTminKHR
// CHECK-DAG: OpDecorate [[HEADING:%.+]] BuiltIn WorldRayDirectionKHR
// CHECK-DAG: OpDecorate [[ORIGIN:%.+]] BuiltIn WorldRayOriginKHR
[shader("closesthit")]
void main(inout Payload payload, BuiltInTriangleIntersectionAttributes hit) {
  Out.Store(0, DispatchRaysDimensions().x); // CHECK: OpLoad %v3uint [[SIZE]]
  Out.Store(4, GeometryIndex());            // CHECK: OpLoad %uint [[GEOMETRY]]
  Out.Store(8, InstanceIndex());            // CHECK: OpLoad %uint [[INSTANCE]]
  Out.Store(12, PrimitiveIndex());          // CHECK: OpLoad %uint [[PRIMITIVE]]
  Out.Store(16, ObjectRayDirection().x);    // CHECK: OpLoad %v3float [[DIRECTION]]
  Out.Store(20, ObjectToWorld4x3()[3][0]);  // CHECK: OpLoad %mat4v3float [[OUTWARD]]
  Out.Store(24, ObjectToWorld()[0][3]);     // CHECK: OpTranspose %mat3v4float
  Out.Store(28, WorldToObject4x3()[3][0]);  // CHECK: OpLoad %mat4v3float [[INWARD]]
  Out.Store(32, WorldToObject()[0][3]);     // CHECK: OpTranspose %mat3v4float
  Out.Store(36, WorldToObject3x4()[1][3]);
  Out.Store(40, RayFlags());                // CHECK: OpLoad %uint [[FLAGS]]
  Out.Store(44, RayTMin());                 // CHECK: OpLoad %float [[NEAR]]
  Out.Store(48, WorldRayDirection().x);     // CHECK: OpLoad %v3float [[HEADING]]
  Out.Store(52, WorldRayOrigin().x);        // CHECK: OpLoad %v3float [[ORIGIN]]
}
