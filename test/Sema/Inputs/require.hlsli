// Out[0] becomes 1 when test() has run; the lines that failed follow it.
RWStructuredBuffer<uint> Out;
static uint Failures = 0;

void require(bool holds, uint where) {
  if (!holds)
    Out[++Failures] = where;
}
#define REQUIRE(...) require(all(__VA_ARGS__), __LINE__)

// Zero, which the compiler knows only if FOLD is defined.
#ifdef FOLD
static const int Zero = 0;
#else
static const int Zero = Out[0];
#endif

void test();
[numthreads(1, 1, 1)] void main() {
  test();
  Out[0] = 1;
}
