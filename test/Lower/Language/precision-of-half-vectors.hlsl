// As in DXC, a new vector of 32-bit `half` is of `float`; an operand's own type is kept.
// RUN: %execute -WX
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"

int kind(half x) { return 1; }
int kind(half2 x) { return 1; }
int kind(float x) { return 2; }
int kind(float2 x) { return 2; }
int narrow(half2 x) { return 1; }
int narrow(min16float2 x) { return 3; }
void twice(inout half2 x) { x *= 2; }

[numthreads(1, 1, 1)]
void main() {
  half h = 1;
  half2 pair = half2(1, 2);
  put(kind(pair.y));             // EXEC: 1
  put(kind(pair * h));           // EXEC: 1
  put(kind(dot(pair, pair)));    // EXEC: 1
  put(kind(pair.yx));            // EXEC: 2
  put(kind(h.x));                // EXEC: 2
  put(kind(abs(pair)));          // EXEC: 2
  put(kind(h > 0 ? pair : pair)); // EXEC: 2
  put(kind(h * bool2(1, 0)));    // EXEC: 2
  put(narrow(pair.yx));          // EXEC: 1
  pair.yx += half2(10, 20);
  twice(pair.yx);
  h.x = 5;
  put(pair);                     // EXEC: 42 24
  put(h);                        // EXEC: 5
  static const half2 Sizes = half2(1, 3);
  int sized[(int)(Sizes.yx * float2(1, 2)).x];
  put(sizeof(sized));            // EXEC: 12
}
