// Names that only scopes and overloads tell apart keep their meaning in print.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -emit-hlsl %s | FileCheck %s \
// RUN:   --implicit-check-not=template --implicit-check-not=namespace
// EXEC: expect Out = uint 1 0*7
// CHECK-DAG: int twice(int x) {
// CHECK-DAG: float twice_1(float x) {
#include "../Sema/Inputs/require.hlsli"

static int level = 7;
namespace outer {
static int level = 2;
int get() { return level; }
namespace inner {
static int level = 30;
int get() { return level + outer::get() + ::level; }
}
}

struct Base {
  int level;
  static int made;
  static int make() { return ++made; }
};
int Base::made = 10;
struct Derived : Base {
  int level;
  int digits() { return ::level * 100 + level * 10 + Base::level; }
  void become(Derived other) { this = other; }
};

int shadow(int level) {
  {
    int before = level;
    int level = before + 1;
    return level + ::level;
  }
}

template <typename T> T twice(T x) { return x + x; }
template <int N> int constant() { return N; }
int withDefaults(int a = level + 1, float2 b = float2(1, 2)) { return a + b.y; }

void test() {
  REQUIRE(outer::inner::get() == 39 && shadow(Zero) == 8);
  Derived first = {Zero + 1, 2}, second = (Derived)0;
  second.become(first);
  REQUIRE(second.digits() == 721 && Base::make() == 11 && first.make() == 12);
  REQUIRE(twice(Zero + 2) == 4 && twice(0.25f) == 0.5);
  REQUIRE(1 - constant<-3>() == 4 && - -level == 7);
  level = 9;
  REQUIRE(withDefaults() == 12);
}
