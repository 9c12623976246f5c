// Literals compute in 64 bits and then take the type of their use, until
// HLSL 202x types them as C does.
// RUN: %execute -HV 2018
// RUN: %execute -HV 2021
// RUN: %execute -HV 2021 -DFOLD
// RUN: %execute -HV 202x
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

#if __HLSL_VERSION > 2021
#define BY_VERSION(Literal, LikeC) LikeC
#else
#define BY_VERSION(Literal, LikeC) Literal
#endif

void test() {
  const bool yes = Zero == 0;
  const int one = Zero + 1;

  REQUIRE(int(2147483647 * 4 / 8) == BY_VERSION(1073741823, 0));
  REQUIRE(uint64_t(1 << 33) == BY_VERSION(8589934592ull, 2));
  REQUIRE(float(16777216.0 + 1.0 - 16777216.0) == BY_VERSION(1, 0));
  REQUIRE((double(0.1) == 0.1L) == BY_VERSION(true, false));
  REQUIRE((0xFFFFFFFF > -1) == BY_VERSION(true, false));
  REQUIRE((-one < 0x80000000) == false);
  REQUIRE(7 / 2 == 3 && 7 / 2.0 == 3.5 && -7 % 2 == -1 && 7.5 % 2 == 1.5);

  // The other operand decides.
  REQUIRE((one - 2) / 2 == 0 && (uint(one) - 2) / 2 == 0x7FFFFFFF);
  REQUIRE(one / 2.0 == 0.5 && one * 3 / 2 == 1);
  REQUIRE(uint64_t(one) + 0xFFFFFFFF == 0x100000000ull);
  REQUIRE((double(one) * 0.1 == 0.1L) == BY_VERSION(true, false));
  REQUIRE((1 << (31 * one)) >> 31 == -1);
  REQUIRE((1 << uint(31 * one)) >> 31 == BY_VERSION(1, -1));
  REQUIRE(1u << (33 * one) == 2);
  REQUIRE(yes + yes == 2 && -yes == -1 && ~yes == -2);

  // A choice between literals is typed where it is used.
  float fraction = (yes ? 1 : 2) / 2;
  REQUIRE(fraction == 0);
  uint64_t wide = yes ? 0x100000000 : 1;
  REQUIRE(wide >> 32 == 1);
  REQUIRE((yes ? -1 : 1) < 0 && (yes ? 0.5 : 1) * 2 == 1);
  uint mask = yes ? 0xFFFFFFFF : 0;
  REQUIRE(mask == ~0u);

  REQUIRE(((yes ? int64_t(-one) : 1u) < 0) == BY_VERSION(false, true));

  REQUIRE(010 == 8 && 0x1e+1 == 31 && 'a' == 97 && 1.5h == 1.5f);
  REQUIRE(1.xxx == float3(1, 1, 1));
  REQUIRE(isinf(1.#INF) && asuint(-0.0) == 0x80000000u);
  REQUIRE(asuint(1.0) == 0x3F800000u && asfloat(0x40000000) == 2);
  REQUIRE(sizeof(1u) == 4 && sizeof(1ull) == 8 && sizeof(1.0L) == 8);
}
