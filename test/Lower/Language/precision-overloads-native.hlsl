// With 16-bit types, the minimum-precision types have 16 bits and still rank below the others.
// RUN: %execute -T cs_6_2 -WX -enable-16bit-types
// RUN: %hlslspv -T cs_6_2 -enable-16bit-types %s | FileCheck %s
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"
// CHECK-NOT: RelaxedPrecision

int kind(min16float3 x) { return 1; }
int kind(half3 x) { return 2; }
int kind(min16int x) { return 3; }
int kind(int16_t x) { return 4; }
int kind(min16uint x) { return 5; }
int kind(uint16_t x) { return 6; }

int width(half x) { return 16; }
int width(float x) { return 32; }

[numthreads(1, 1, 1)]
void main() {
  half3 v = 1;
  min16float3 low = 1;
  put(kind(v * v));                 // EXEC: 2
  put(kind(v.zyx));                 // EXEC: 2
  put(kind(normalize(v)));          // EXEC: 2
  put(kind(low * v));               // EXEC: 2
  put(kind(normalize(low * 2)));    // EXEC: 1
  min16int i = 1;
  min16uint u = 65535;
  put(kind(i + i));                 // EXEC: 3
  put(kind(i + (int16_t)1));        // EXEC: 4
  put(kind(i + u));                 // EXEC: 5
  put(kind(u + (int16_t)1));        // EXEC: 6
  put(u + 2);                       // EXEC: 1
  put(sizeof(min10float));          // EXEC: 2
  put(width(low.x));                // EXEC: 16
}
