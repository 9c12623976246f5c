// Writes to a payload are made before a helper ends the shader, however it was passed.
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 %s | FileCheck %s
struct Shadow { float light; float filter; float4 color; };
struct Hit { float2 uv; };

void absorb(inout Shadow s, float factor) { s.light *= factor; IgnoreHit(); }
void absorbBy(inout Shadow s, inout float factor) { absorb(s, factor); }
void tint(inout float3 rgb, bool on) {
  if (on)
    rgb.z = 7;
  AcceptHitAndEndSearch();
}
void tintColor(inout float4 color, bool on) { tint(color.gbr, on); }

// CHECK-LABEL: %twice = OpFunction
// CHECK:       OpStore
// CHECK-NEXT:  OpIgnoreIntersectionKHR
[shader("anyhit")] void twice(inout Shadow p, Hit hit) { absorb(p, p.filter); }

// CHECK-LABEL: %overlapping = OpFunction
// CHECK:       OpStore
// CHECK-NEXT:  OpIgnoreIntersectionKHR
[shader("anyhit")] void overlapping(inout Shadow p, Hit hit) { absorbBy(p, p.filter); }

// CHECK-LABEL: %swizzled = OpFunction
// CHECK:       OpBranchConditional
// CHECK:       [[RED:%.+]] = OpAccessChain {{.*}} %int_0
// CHECK-NEXT:  OpStore [[RED]] %float_7
// CHECK-NOT:   OpStore
// CHECK:       OpTerminateRayKHR
[shader("anyhit")] void swizzled(inout Shadow p, Hit hit) { tintColor(p.color, hit.uv.x > 0); }
