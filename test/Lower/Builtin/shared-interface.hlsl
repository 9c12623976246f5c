// Uses that must share one variable, or one capability.
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.3 %s | FileCheck %s
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.3 -O0 %s -Fo %t
// RUN: %hlslspv -T lib_6_6 -fspv-target-env=vulkan1.3 -DWIDE -verify %s
// CHECK: OpCapability Geometry
// CHECK: BuiltIn SubgroupSize
// CHECK-NOT: BuiltIn SubgroupSize
// CHECK: [[DISC:%[^ ]+]] = OpConstantComposite %v3float %float_2 %float_0 %float_0
// CHECK: OpConstantComposite %Sphere [[DISC]]
RWStructuredBuffer<uint> Out;
[[vk::ext_builtin_input(36)]] static const int Lanes;
[shader("compute")] [numthreads(1, 1, 1)] void count() { Out[0] = Lanes + WaveGetLaneCount(); }

struct Payload { uint id; };
[shader("pixel")] float4 shade(uint id : SV_PrimitiveID) : SV_Target { return id; }
[shader("closesthit")] void hit(inout Payload p, BuiltInTriangleIntersectionAttributes a) { p.id = PrimitiveIndex(); }

struct Sphere { float3 normal; };
struct Disc { float radius; };
struct Wide { double depth; };
[shader("intersection")] void intersect() {
  Disc disc = {2};
  Sphere sphere = {0, 1, 0};
  ReportHit(2, 1, disc);
  ReportHit(1, 0, sphere);
#ifdef WIDE
  ReportHit(3, 2, (Wide)1); // expected-error {{Vulkan gives an intersection shader one type of attributes}}
#endif
}
