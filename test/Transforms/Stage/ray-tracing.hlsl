// RUN: %hlslspv -T lib_6_5 -fspv-target-env=vulkan1.2 %s | FileCheck %s
// RUN: %hlslspv -T lib_6_5 -fspv-extension=SPV_NV_ray_tracing %s | FileCheck %s --check-prefix=NV

// CHECK: OpEntryPoint RayGenerationKHR %Generate
// CHECK: OpEntryPoint IntersectionKHR %Intersect
// CHECK: OpEntryPoint AnyHitKHR %Filter
// CHECK: OpEntryPoint ClosestHitKHR %Shade
// CHECK: OpEntryPoint MissKHR %Miss
// CHECK: OpEntryPoint CallableKHR %Tint
// CHECK-DAG: OpDecorate %light Location 0
// CHECK-DAG: OpDecorate %shadow Location 1
// CHECK-DAG: OpDecorate %tint Location 0

// NV: OpCapability RayTracingNV
// NV-DAG: OpTraceNV
// NV-DAG: OpIgnoreIntersectionNV
// NV-DAG: OpExecuteCallableNV

struct Light {
  float3 color;
};
struct Shadow {
  bool lit;
};
struct Hit {
  float2 uv;
};

RaytracingAccelerationStructure Scene;
RWTexture2D<float4> Image;

// CHECK-LABEL: %Generate = OpFunction
// CHECK: OpStore %light
// CHECK: OpTraceRayKHR {{%.+}} %uint_1 %uint_2 %uint_3 %uint_4 %uint_5 {{%.+}} %float_6 {{%.+}} %float_7 %light
// CHECK: OpAccessChain {{.*}} %light
// CHECK: OpTraceRayKHR {{.*}} %shadow
[shader("raygeneration")]
void Generate() {
  RayDesc ray = {0, 0, 0, 6, 0, 0, 1, 7};
  Light light = (Light)0;
  TraceRay(Scene, 1, 2, 3, 4, 5, ray, light);
  Shadow shadow = {false};
  TraceRay(Scene, 0, 1, 0, 0, 1, ray, shadow);
  Image[DispatchRaysIndex().xy] = float4(light.color, shadow.lit);
}

// CHECK-LABEL: %Intersect = OpFunction
// CHECK: OpStore
// CHECK: OpReportIntersectionKHR %bool {{%.+}} %uint_9
[shader("intersection")]
void Intersect() {
  Hit hit = {ObjectRayOrigin().xy};
  ReportHit(RayTCurrent(), 9, hit);
}

void reject() { IgnoreHit(); }

// What was written to the payload counts though the shader ends in a helper.
// CHECK-LABEL: %Filter = OpFunction
// CHECK: [[COLOR:%.+]] = OpAccessChain %_ptr_IncomingRayPayloadKHR_v3float %filtered
// CHECK: OpStore [[COLOR]]
// CHECK: OpIgnoreIntersectionKHR
// CHECK: OpTerminateRayKHR
[shader("anyhit")]
void Filter(inout Light filtered, Hit hit) {
  filtered.color = hit.uv.x;
  if (hit.uv.y > 0.5)
    reject();
  AcceptHitAndEndSearch();
}

// CHECK-LABEL: %Shade = OpFunction
// CHECK: OpTranspose %mat3v4float
// CHECK: OpExecuteCallableKHR {{%.+}} %tint
[shader("closesthit")]
void Shade(inout Light shaded, Hit hit) {
  Light tint = {mul(ObjectToWorld3x4(), float4(hit.uv, 0, 1))};
  CallShader(InstanceID(), tint);
  shaded = tint;
}

[shader("miss")]
void Miss(inout Shadow missed) { missed.lit = true; }

[shader("callable")]
void Tint(inout Light data) { data.color *= 0.5; }
