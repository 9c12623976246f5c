// A module that needs what the device lacks is refused, since the driver would crash on it.
// REQUIRES: lavapipe
// RUN: %hlslspv -T ps_6_4 %s -Fo %t.spv
// RUN: not hlslspv-run --prefix=EXEC %s %t.spv 2>&1 | FileCheck %s
// CHECK: .spv: error: the device does not support SPV_KHR_fragment_shading_rate

// EXEC: target Color
float4 main(uint rate : SV_ShadingRate) : SV_Target { return rate; }
