// What HLSL 2021 changed still works the old way under -HV 2018.
// RUN: %execute -HV 2018
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

struct Pair { float a, b; };
struct Point { float2 at; };
float height(Point p) { return p.at.y; }

static int calls;
bool count() { return ++calls > 0; }

void test() {
  Pair pair = {1, 2 + Zero};
  REQUIRE(height(pair) == 2);

  bool skipsNothing = (Zero && count()) || (Zero ? count() : count());
  REQUIRE(skipsNothing && calls == 3);
  REQUIRE((int2(Zero, 1) ? 5 : int2(6, 7)) == int2(6, 5));
  REQUIRE((float2x2(1, 0, Zero, 2) ? 1.5 : 2) == float2x2(1.5, 2, 2, 1.5));
  REQUIRE((int2(1, Zero) && 3) == bool2(true, false));

  for (int i = 0; i < 3; ++i) {}
  REQUIRE(i == 3);
}
