// A float literal is the number of its type that is nearest to its digits.
// RUN: %execute -T cs_6_2 -enable-16bit-types -Wno-literal-range
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

void test() {
  // A double would land on the tie between two halves, or two floats.
  REQUIRE(asuint16(1.00048828125000001h) == 0x3C01);
  REQUIRE(asuint16(1.00048828125h) == 0x3C00);
  REQUIRE(asuint16(1.00146484374999999999h) == 0x3C01);
  REQUIRE(asuint16(65519.99999999999999h) == 0x7BFF);
  REQUIRE(asuint16(65520.0h) == 0x7C00);
  REQUIRE(asuint16(2.98023223876953126e-8h) == 1);
  REQUIRE(asuint16(0x1.0020000000000001p0h) == 0x3C01);
  REQUIRE(asuint(1.00000005960464477539062500001f) == 0x3F800001);

  // The value decides between infinity and zero, and not the spelling.
  REQUIRE(asuint(0.1e40f) == 0x7F800000);
  REQUIRE(asuint(100000000000000000000000000000000000000000000e-1f) ==
          0x7F800000);
  REQUIRE(asuint(0x0.1p200f) == 0x7F800000);
  REQUIRE(asuint(1E99999999999999999999f) == 0x7F800000);
  REQUIRE(asuint(.00000000000000000000000000000000000000000000000001f) == 0);
  REQUIRE(asuint(00.000000000000000000000000000000000000000000000000001e+1f) ==
          0);
  REQUIRE(asuint(1e-99999999999999999999f) == 0 && asuint(0e99999f) == 0);
  REQUIRE(asuint(1e-45f) == 1 && asuint(0x1P-149f) == 1);
  REQUIRE(asuint16(0.1e7h) == 0x7C00 && asuint16(100e-12h) == 0);
  REQUIRE(asuint16(0.0h) == 0 && asuint16(2h) == 0x4000);
  REQUIRE(0.1e400L > 1e308L && 0.1e400 > 1e308 && 100e-400L == 0);
}
