// Integer literals that are chosen at run time have the width and sign that they
// have in DXIL.
// RUN: %execute -Wno-dxc-difference
// RUN: %execute -Wno-dxc-difference -HV 2018
// RUN: %verify %s
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

// Operators on `?:` alone give an `int`, on the way to a 32-bit target.
void wrapping(bool yes) {
  REQUIRE(int((yes ? 1 : 0) << 31 >> 31) == -1);
  REQUIRE(uint((yes ? 255 : 0) << 24) == 0xFF000000u);
  REQUIRE(float((yes ? 1 : 0xffffffff) - 2) == -1);
  REQUIRE(int((yes ? 65536 : 0) * 65536 / 65536) == 0);
  REQUIRE(uint(mad(yes ? 65536 : 0, 65536, 7)) == 7);
}

void exact(bool yes, bool2 mixed) {
  REQUIRE((yes ? 1 : 0) - 2 < 0);
  REQUIRE((yes ? 0xffffffff : 0) != 0);
  REQUIRE(uint64_t((yes ? 65536 : 0) * 65536) == 0x100000000ull);
  REQUIRE(int64_t((yes ? 0 : 0xffffffff) - 1) == -1);
  REQUIRE(double((yes ? 0x7fffffff : 0) + 1) == 2147483648.0);

  // expected-warning@+1 {{these literals keep values beyond 'int', as on Direct3D; dxc -spirv lets them wrap}}
  REQUIRE((yes ? 0 : 0xffffffff) - 1 < 0);
  REQUIRE((yes ? 0xffffffff : 0) - 1 > 0);       // expected-warning {{wrap}}
  REQUIRE((yes ? 1 : 0) << 31 > 0);              // expected-warning {{wrap}}
  REQUIRE((yes ? 255 : 0) << 24 >> 24 >= 255);   // expected-warning {{wrap}}
  REQUIRE((yes ? 0xffffffff : 0) != -1);         // expected-warning {{wrap}}
  REQUIRE(-(yes ? 0xffffffff : 0) < 0);          // expected-warning {{wrap}}
  REQUIRE(~(yes ? 0xffffffff : 0) < 0);          // expected-warning {{wrap}}
  REQUIRE(bool((yes ? 65536 : 0) * 65536));      // expected-warning {{wrap}}
  REQUIRE(uint((yes ? 1 : 0) << 40 >> 39) == 2); // expected-warning {{wrap}}
  REQUIRE(float(yes ? 0xffffffff : 0) > 0);      // expected-warning {{wrap}}
  // expected-warning@+1 {{wrap}}
  REQUIRE(int((yes ? (mixed.y ? 1 : 255) : 0) << 24 >> 24) == (__HLSL_VERSION < 2021 ? -1 : 255));
  REQUIRE(float(select(yes, 1, 0xffffffff) - 2) == -1);   // expected-warning {{wrap}}
  REQUIRE(uint(select(yes, 255, 0) << 24 >> 24) == 255);  // expected-warning {{wrap}}
  REQUIRE(uint2(select(mixed, 1, 2) * 0x40000000 / 0x40000000) == uint2(1, 2)); // expected-warning {{wrap}}
}

void test() {
  wrapping(Zero == 0);
  exact(Zero == 0, bool2(Zero == 0, Zero != 0));
}
