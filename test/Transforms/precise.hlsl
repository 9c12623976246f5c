// `precise` protects all that its value depends on, and nothing else.
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 -Gis %s | FileCheck --check-prefix=STRICT %s
// RUN: %execute
// EXEC: buffer In = float 0.25 2
// EXEC: expect Out = float 0 4

// CHECK:     OpDecorate [[SUM:%.+]] NoContraction
// CHECK:     OpDecorate [[DIFFERENCE:%.+]] NoContraction
// CHECK-NOT: NoContraction
// CHECK:     [[SUM]] = OpFAdd
// CHECK:     [[DIFFERENCE]] = OpFSub
// STRICT-COUNT-3: NoContraction
StructuredBuffer<float> In;
RWStructuredBuffer<float> Out;

// The sum has no bits left for a fraction.
void dropFraction(float x, out float result) {
  result = (x + 12582912) - 12582912;
}

[numthreads(1, 1, 1)]
void main() {
  float whole;
  dropFraction(In[0], whole);
  precise float kept = whole;
  Out[0] = kept;
  Out[1] = In[1] * In[1];
}
