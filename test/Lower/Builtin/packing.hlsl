// RUN: %execute -T cs_6_6 -enable-16bit-types
// RUN: %execute -T cs_6_6 -enable-16bit-types -DFOLD
// EXEC: expect Out = int
#define RESULT int
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const int4 wide = v(int4(1, -2, 300, -300));
  put((uint)pack_s8(wide));        // EXEC: 0xd42cfe01
  put((uint)pack_u8((uint4)wide)); // EXEC: 0xd42cfe01
  put((uint)pack_clamp_s8(wide));  // EXEC: 0x807ffe01
  put((uint)pack_clamp_u8(wide));  // EXEC: 0x00ff0001
  put((uint)pack_clamp_s8((int16_t4)wide)); // EXEC: 0x807ffe01

  const uint bytes = v(0x80fe7f01u);
  put(unpack_s8s32((int8_t4_packed)bytes));  // EXEC: 1 127 -2 -128
  put(unpack_s8s16((int8_t4_packed)bytes));  // EXEC: 1 127 -2 -128
  put(unpack_u8u32((uint8_t4_packed)bytes)); // EXEC: 1 127 254 128
  put(unpack_u8u16((uint8_t4_packed)bytes)); // EXEC: 1 127 254 128

  put(dot4add_i8packed(bytes, v(0x01ff0203u), 1000)); // EXEC: 1131
  put(dot4add_u8packed(bytes, v(0x01ff0203u), 1000)); // EXEC: 66155
  // The products are too large for half.
  put(dot2add(v(half2(1024, 3)), v(half2(512, 5)), v(7.0))); // EXEC: 524310
}
