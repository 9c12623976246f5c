// A hit that is accepted shortens the ray, so its length is read again.
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 %s | FileCheck %s
// RUN: %hlslspv -T lib_6_3 -fspv-extension=SPV_NV_ray_tracing %s | FileCheck %s
// RUN: %hlslspv -T lib_6_3 -fspv-extension=SPV_NV_ray_tracing %s | FileCheck %s --check-prefix=NV
// NV: OpMemoryModel Logical GLSL450
// NV: OpDecorate {{%.+}} Volatile
// CHECK: OpDecorate [[LENGTH:%.+]] BuiltIn RayTmax
// CHECK: OpLoad %float [[LENGTH]]
// CHECK: OpReportIntersection
// CHECK: OpLoad %float [[LENGTH]]
// CHECK: OpReportIntersection
struct Hit {
  float2 uv;
};

[shader("intersection")]
void Intersect() {
  Hit hit = {0, 0};
  ReportHit(RayTCurrent() / 2, 0, hit);
  ReportHit(RayTCurrent() / 2, 1, hit);
}
