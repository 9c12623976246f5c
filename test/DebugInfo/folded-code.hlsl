// Code that folds away leaves few values behind, however often it was copied.
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | grep -c DebugValue | FileCheck %s
// CHECK: {{^[0-9][0-9]?$}}
RWStructuredBuffer<float> Out;

float twice0(float x) { return x; }
#define TWICE(Outer, Inner) float twice##Outer(float x) { return twice##Inner(twice##Inner(x)); }
TWICE(1, 0) TWICE(2, 1) TWICE(3, 2) TWICE(4, 3) TWICE(5, 4) TWICE(6, 5) TWICE(7, 6) TWICE(8, 7)

[numthreads(1, 1, 1)] void main() {
  float sum = twice8(Out[0]);
  [unroll] for (int row = 0; row < 30; ++row)
    [unroll] for (int column = 0; column < 30; ++column)
      if (row * column == 7)
        sum += Out[row];
  Out[0] = sum;
}
