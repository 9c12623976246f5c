// As in DXC, an enum that is passed to an intrinsic takes the type of the other
// arguments. Enums alone are floats, or ints where the intrinsic takes no float.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %execute -T cs_6_2 -enable-16bit-types -DFOLD
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

enum Small { One = 1, Three = 3 };
enum Mask : uint { All = 0xffffffff };

void test() {
  Small three = (Small)(Zero + 3);
  Mask full = (Mask)(Zero - 1);
  REQUIRE(abs(three) / 2 == 1.5);
  REQUIRE(max(three, One) / 2 == 1.5);
  REQUIRE(select(Zero == 0, Three, One) / 2 == 1.5);
  REQUIRE(max(three, 1) / 2 == 1 && max(1.0, three) / 2 == 1.5);
  REQUIRE(max(full, 1) == 1 && max(full, Zero) == 0 && max(full, 1u) == ~0u);
  REQUIRE(sizeof(max(three, int16_t(1))) == 2);
  REQUIRE(sizeof(clamp(three, 0, int16_t(1))) == 4);
  REQUIRE(countbits(three) == 2 && firstbithigh(full) == ~0u);
}
