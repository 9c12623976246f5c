// The cheapest conversions win: a splat, a promotion, a change of sign, any
// other cast, and last a truncation.
// RUN: %execute -T cs_6_2 -enable-16bit-types -Wno-conversion -Wno-hidden-overload
// RUN: %execute -Wno-conversion -Wno-hidden-overload
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

#define PAIR(Name, A, B) int Name(A x) { return 1; } int Name(B x) { return 2; }
PAIR(kind, int, float)
PAIR(signs, int, uint)
PAIR(width, half, double)
PAIR(precision, half, float)
PAIR(wider, uint, int64_t)
PAIR(splat, float3, double)
PAIR(cut, float2, int3)
PAIR(corner, float2x2, float4)
int writes(out float x) { return x = 1; }
int writes(out int x) { return x = 2; }

struct Base { int a; };
struct Middle : Base { int b; };
struct Derived : Middle { int c; };
PAIR(nearest, Base, Middle)

enum Color { Red };
PAIR(named, Color, int)
PAIR(number, float, int2)

int generic(float x) { return 1; }
template <typename T> int generic(T x) { return 2; }
template <typename T, int N> int generic(vector<T, N> x) { return 3; }

int array(float x[2]) { return 1; }
int array(float x[3]) { return 2; }

// An intrinsic that fits goes first, unless the name is qualified.
int max(Base a, Base b) { return 7; }
int asint(bool x) { return 9; }
float saturate(float x) { return saturate(x) + 7; }

void test() {
  REQUIRE(kind(1) == 1 && kind(1.0) == 2 && kind(1u) == 1 && kind(1.0h) == 2);
  REQUIRE(signs(1u) == 2 && signs(Zero) == 1 && signs(min16uint(1)) == 2);
  REQUIRE(width(1.0f) == 2);
  REQUIRE(wider(Zero) == 2);
  REQUIRE(splat(1.0f) == 1);
  REQUIRE(cut(float3(1, 2, 3)) == 2 && cut(float4(1, 2, 3, 4)) == 1);
  REQUIRE(corner((float3x3)0) == 1 && corner(int4(1, 2, 3, 4)) == 2);
  float f;
  int i;
  REQUIRE(writes(f) == 1 && writes(i) == 2);
  REQUIRE(nearest((Derived)0) == 2 && nearest((Base)0) == 1);
  REQUIRE(named(Red) == 1 && named(Red + 1) == 2);
  REQUIRE(kind(Red) == 1 && number(Red) == 1);
  REQUIRE(generic(1.0f) == 1 && generic(1u) == 2 && generic(1.0f.xx) == 3);
  float two[2] = {1, 2}, three[3] = {1, 2, 3};
  REQUIRE(array(two) == 1 && array(three) == 2);
  REQUIRE(max((Base)0, (Base)0) == 7 && max(1, 2) == 2);
  REQUIRE(saturate(2.0f) == 1 && ::saturate(2.0f) == 8);
  REQUIRE(::saturate(2.0f.xx).y == 1 && asint(true) == 9 && asint(3u) == 3);
#ifndef __HLSL_ENABLE_16_BIT
  REQUIRE(precision(Zero) == 2 && precision(half(1) * 2) == 1);
#endif
}
