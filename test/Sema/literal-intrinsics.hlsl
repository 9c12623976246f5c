// An intrinsic of literals is a literal, with the width that its use needs.
// RUN: %execute -fspv-target-env=vulkan1.1
// RUN: %execute -fspv-target-env=vulkan1.1 -DFOLD
// RUN: %execute -fspv-target-env=vulkan1.1 -HV 2018
// EXEC: expect Out = uint 1 0*15
#include "Inputs/require.hlsli"

#define IS_DOUBLE(Expression, Value) REQUIRE(double(Expression) == Value)
#define IS_WIDE(Expression, Value) REQUIRE(int64_t(Expression) == Value)

void constants() {
  IS_DOUBLE(sqrt(2.0), 1.4142135623730951L);
  IS_DOUBLE(rsqrt(2.0), 0.7071067811865476L);
  IS_DOUBLE(4 * atan(1.0), 3.141592653589793L);
  IS_DOUBLE(acos(-1.0), 3.141592653589793L);
  IS_DOUBLE(atan2(1.0, -1), 2.356194490192345L);
  IS_DOUBLE(radians(180.0), 3.141592653589793L);
  IS_DOUBLE(sin(1.0), 0.8414709848078965L);
  IS_DOUBLE(cosh(1.0), 1.5430806348152437L);
  IS_DOUBLE(exp(1.0), 2.718281828459045L);
  IS_DOUBLE(log(2.0), 0.6931471805599453L);
  IS_DOUBLE(log10(1000.0), 3);
  IS_DOUBLE(pow(2, 0.5), 1.4142135623730951L);
  IS_DOUBLE(pow(10.0, 100), 1e100L);
  IS_DOUBLE(ldexp(1.0, 200), 0x1p200L);
  IS_DOUBLE(rcp(3.0), 1 / 3.0L);
  IS_DOUBLE(abs(-0.1), 0.1L);
  IS_DOUBLE(saturate(0.1), 0.1L);
  IS_DOUBLE(clamp(0.1, 0, 1), 0.1L);
  IS_DOUBLE(lerp(0, 0.1, 1), 0.1L);
  IS_DOUBLE(floor(16777217.5), 16777217);
  IS_DOUBLE(frac(16777217.5), 0.5L);
  IS_DOUBLE(fmod(16777217.0, 2), 1);
  IS_DOUBLE(mul(0.1, 2), 0.2L);
  IS_DOUBLE(dot(0.1.xx, 1.0.xx), 0.2L);
  IS_DOUBLE(length(0.1.xxxx), 0.2L);
  REQUIRE(double2(sqrt(2.0.xx)) == 1.4142135623730951L);
  REQUIRE(float(abs(16777217.0) - 16777216) == 1);
  REQUIRE(uint(floor(16777217.5)) == 16777217u);
  REQUIRE(uint64_t(exp2(40.0) + 1) == 0x10000000001ull);
  // As in DXC, an integer for a float parameter makes a float.
  IS_DOUBLE(exp2(24) + 1, 16777216);

  IS_WIDE(abs(-1) << 40, 0x10000000000ll);
  IS_WIDE(mad(65536, 65536, 1), 0x100000001ll);
  IS_WIDE(clamp(5, 0, 1) << 40, 0x10000000000ll);
  IS_WIDE(mul(65536, 65536), 0x100000000ll);
  IS_WIDE(dot(65536.xx, 65536.xx), 0x200000000ll);
  REQUIRE(abs(-2147483648) > 0 && clamp(0xffffffff, -1, 5) == 5);
  REQUIRE(uint(reversebits(1)) == 0x80000000u);
  int lengths[abs(-2) + clamp(7, 0, 1)];
  REQUIRE(sizeof(lengths) == 12);
}

void choices(bool yes, bool2 mixed) {
  IS_DOUBLE(select(yes, 16777217.0, 0.0), 16777217);
  IS_DOUBLE(select(yes, 0.1, 0.2) * 2, 0.2L);
  IS_DOUBLE(max(yes ? 0.1 : 0.2, 0), 0.1L);
  IS_DOUBLE(floor(yes ? 16777217.5 : 0), 16777217);
  IS_DOUBLE(lerp(0, 0.1, yes ? 1 : 0), 0.1L);
  IS_DOUBLE(WaveReadLaneFirst(0.1), 0.1L);
  REQUIRE(abs(double(exp2(yes ? 3.0 : 1.0)) - 8) < 1e-5);
  REQUIRE(double2(select(mixed, 0.1, 0.2)) == double2(0.1L, 0.2L));
  REQUIRE(uint(select(yes, 16777217.0, 0.0)) == 16777217u);

  IS_WIDE(select(yes, 16777217.0, 0) * 2, 33554434);
  IS_WIDE(select(yes, 1, 0) << 40, 0x10000000000ll);
  IS_WIDE(abs(yes ? -1 : 2) << 40, 0x10000000000ll);
  IS_WIDE(max(yes ? 65536 : 0, 1) * 65536, 0x100000000ll);
  IS_WIDE(WaveActiveSum(1) << 40, 0x10000000000ll);
  REQUIRE(uint64_t2(select(mixed, 1, 2) << 40) >> 40 == uint2(1, 2));
  REQUIRE(float2(select(mixed, 1, 3) / 2) == float2(0, 1));
  REQUIRE(int(select(yes, -4, 4) >> 1) == -2);
  REQUIRE(uint(min(yes ? 0xffffffff : 0, 5)) == 5);
  REQUIRE(select(mixed, 3, 4)[Zero + 1] == 4);
  REQUIRE(asuint(select(yes, 1.0, 2.0)) == 0x3F800000u);
  REQUIRE(countbits(select(yes, 0xffffffff, 0)) == 32);
}

int which(half) { return 1; }
int which(float) { return 2; }

void test() {
  constants();
  choices(Zero == 0, bool2(Zero == 0, Zero != 0));

  half h = Zero;
  REQUIRE(which(h * sqrt(2.0)) == 1 && which(sqrt(2.0)) == 2);
  REQUIRE(which(h * select(Zero == 0, 1.0, 2.0)) == 1);
}
