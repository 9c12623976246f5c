// Values go in, are printed, and a wrong expectation fails.
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv
// RUN: hlslspv-run --prefix=IN,PRINT %s %t.spv | FileCheck %s
// RUN: not hlslspv-run --prefix=IN,WRONG %s %t.spv 2>&1 | FileCheck --check-prefix=MISMATCH %s
// RUN: not hlslspv-run --prefix=PRINT %s %t.spv 2>&1 | FileCheck --check-prefix=MISSING %s
// RUN: not hlslspv-run --prefix=IN,TYPO %s %t.spv 2>&1 | FileCheck --check-prefix=SETTING %s
// RUN: not hlslspv-run %t.spv 2>&1 | FileCheck --check-prefix=ORDER %s

// IN: buffer In = float 1..3 0x40800000
// IN: buffer Out = float 0*4
// IN: dispatch 2

// PRINT: print Out float
// CHECK: Out = 1 4 9 16

// MISMATCH: compute.hlsl:[[@LINE+1]]: error: value 2 (byte 8) of 'Out' is 9, expected 10
// WRONG: expect Out = float 1 _ 10 16

// SETTING: compute.hlsl:[[@LINE+1]]: error: 'expect' has no setting 'tolerence'
// TYPO: expect Out tolerence=1 = float 1

// MISSING: error: the shader needs `buffer In` (@0:0)
// ORDER: error: a description must come before the modules

StructuredBuffer<float> In;
RWStructuredBuffer<float> Out;

[numthreads(2, 1, 1)] void main(uint i : SV_DispatchThreadID) { Out[i] = In[i] * In[i]; }
