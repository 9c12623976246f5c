// RUN: %execute
// EXEC: expect Out = int 1 2 3 2 4 5 6 7 8 9 10 11 12
RWStructuredBuffer<int> Out;

static const int Value = 1;
namespace outer {
static const int Value = 2;
int global() { return ::Value; }
namespace inner {
int enclosing() { return Value; }
struct Tag { int n; };
int byArgument(Tag t) { return t.n; }
}
}
namespace outer {
int reopened();
}
int outer::reopened() { return Value + 1; }
namespace shortcut = outer::inner;
namespace shortcut = outer::inner;

int width(int3 v) { return 7; }
namespace hiding {
int width(outer::inner::Tag t) { return -1; }
// A vector brings the global functions along.
int call() { return width(int3(0, 0, 0)); }
}

namespace extra {
int pick(float f) { return 5; }
}
int pick(int i) { return 6; }
using extra::pick;

struct Base {
  int get() { return 8; }
};
struct Derived : Base {
  int get() { return declaredLater() + Base::get(); }
  int declaredLater() { return 1; }
};

struct Table {
  static const int Length = 2;
  static const int Rows[Length];
};
const int Table::Rows[Length] = {0, 12};

enum class Level : uint { Low = 9, High };
cbuffer Hidden { static const int InBuffer = 11; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = outer::global();
  Out[1] = outer::inner::enclosing();
  Out[2] = outer::reopened();
  Out[3] = shortcut::enclosing();
  shortcut::Tag tag = {4};
  Out[4] = byArgument(tag);
  Out[5] = pick(1.0f);
  Out[6] = pick(int(1));
  Out[7] = hiding::call();
  Derived d;
  Out[8] = d.Base::get();
  Out[9] = d.get();
  Out[10] = (int)Level::High;
  Out[11] = InBuffer;
  Out[12] = Table::Rows[1];
}
