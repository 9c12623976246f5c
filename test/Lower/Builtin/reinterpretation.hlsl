// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %execute -T cs_6_2 -enable-16bit-types -DFOLD
// EXEC: expect Out = double
#define RESULT double
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  put(asuint(v(float2(1, -2))));     // EXEC: 1065353216 3221225472
  put(asint(v(-2.0)));               // EXEC: -1073741824
  put(asint(v(~0u)));                // EXEC: -1
  put(asfloat(v(uint2x2(0x3f800000, 0x40000000, 0xbf000000, 0)))); // EXEC: 1 2 -0.5 0
  put(asfloat(0x40400000));          // EXEC: 3
  put(asuint(1.0));                  // EXEC: 1065353216

  put(asuint16(v((float16_t)1)));    // EXEC: 15360
  put(asint16(v((float16_t)-2)));    // EXEC: -16384
  put(asfloat16(v((uint16_t)0x4200))); // EXEC: 3

  put(asdouble(v(uint2(0, 1)), v(uint2(0xc0040000, 0x43300000)))); // EXEC: -2.5 4503599627370497
  uint2 low, high;
  asuint(v(double2(-2.5, 4503599627370497.0L)), low, high);
  put(low);  // EXEC: 0 1
  put(high); // EXEC: 3221487616 1127219200

  put(f32tof16(v(float2(1, -2))));          // EXEC: 15360 49152
  put(f16tof32(v(uint2(0xffff3800, 0xc500)))); // EXEC: 0.5 -5
  put(D3DCOLORtoUBYTE4(v(float4(1, 0.2, 0, 3 / 255.0)))); // EXEC: 0 51 255 3
}
