// What can be a declaration is one, and any declarator may stand in parentheses.
// RUN: %execute
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"

typedef float (Pair)[2];
static const int ((Table)[2])[3] = {1, 2, 3, 4, 5, 6};
namespace N { typedef uint Count; int (triple)(int); }
int (N::triple)(int (x)) { return 3 * x; }
int (sum(int (a[2]), int ((b)) = 10)) { return a[0] + a[1] + b; }
struct S {
  int (a), (b[2]);
  int (operator+)(int (x)) { return a + x; }
};
template <typename T, int (Size)> T (last)(T (a[Size])) { return a[Size - 1]; }
template <typename T> T shadows(T x) {
  { T(x) = 7; }
  return x;
}

static int Calls = 0;
int count(int x) { return ++Calls; }
int count(int x, int y) { return ++Calls; }

[numthreads(1, 1, 1)]
void main() {
  uint x = 3;
  { uint(x); x = 9; }
  { unsigned int((x)); x = 9; }
  { N::Count(x), y = 1; x = 9; }
  { vector<uint, 2>(x) = 9; }
  { float(x)[2]; x[1] = 9; }
  { S(x); x.a = 9; }
  { auto(x) = 9; }
  for (int(x) = 0; x < 2; ++x) {}
  if (uint(x) = 5)
    put(x);                    // EXEC: 5
  put(x);                      // EXEC: 3
  put(shadows(4));             // EXEC: 4

  // None of these can be a declaration.
  if (uint(x) == 3 && bool(x))
    put(1);                    // EXEC: 1
  if (bool(x))
    put(2);                    // EXEC: 2
  uint(x), ++x;
  uint(x++);
  put(x);                      // EXEC: 5
  float(count(x));
  float(count(int(x), 1));
  uint(x).x + count(0);
  put(Calls);                  // EXEC: 3

  Pair (pair) = {1, 2};
  put(last(pair));             // EXEC: 2
  put(Table[1][2]);            // EXEC: 6
  S (s) = {1, 2, 3};
  put(s + N::triple(2));       // EXEC: 7
  put(sum(s.b));               // EXEC: 15
}
