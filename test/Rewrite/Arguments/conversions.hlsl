// An argument of another type is converted on its way in and out.
// RUN: %execute
// EXEC: expect Out = uint 7 3 2 5 1 0
#include "../Inputs/tickets.hlsli"
void halve(inout float x) { x /= 2; }
void negate(inout int2 v) { v = -v; }
void one(out bool b) { b = true; }
void nothing(out float x) {}

[numthreads(1, 1, 1)] void main() {
  uint a[2] = {7, 7};
  halve(a[take()]);
  put(a[0]);
  put(a[1]);
  float2 v = {-2.5, -5.5};
  negate(v);
  put(v.x);
  put(v.y);
  one(a[0]);
  put(a[0]);
  a[0] = 0;
  nothing(a[0]);
  put(a[0]);
}
