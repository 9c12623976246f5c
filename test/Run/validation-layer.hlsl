// When the tests are asked to run under the validation layer, it is loaded, and its errors fail a run.
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv
// RUN: hlslspv-run --prefix=EXEC,VALID %s %t.spv
// RUN: not hlslspv-run --prefix=EXEC,INVALID %s %t.spv 2>&1 | FileCheck %s
// CHECK: error: VUID-vkCmdDispatch-format-07753

// VALID: texture Image format=r32f 1
// INVALID: texture Image format=r32ui 1
// EXEC: expect Out = float 1

Texture2D<float> Image;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = Image[uint2(0, 0)]; }
