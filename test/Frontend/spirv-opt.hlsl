// RUN: %hlslspv -T cs_6_0 -Oconfig=--strip-debug,-O %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: hlslspv-run --prefix=EXEC %s %t.spv
// CHECK-NOT: OpName
// CHECK-NOT: OpFunctionCall

// RUN: not %hlslspv -T cs_6_0 -Oconfig=-O,--no-such-pass %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: invalid value '--no-such-pass' for '-Oconfig'

// RUN: not %hlslspv -T cs_6_0 -Oconfig=--descriptor-scalar-replacement -E indexed %s 2>&1 | FileCheck %s --check-prefix=FAILED
// FAILED: error: -Oconfig failed: a pass rejected the module

// EXEC: buffer @0:0 = uint 5
// EXEC: expect @0:0 = uint 25
RWStructuredBuffer<uint> Out;
Buffer<uint> Several[2];

uint square(uint x) { return x * x; }

[numthreads(1, 1, 1)]
void main() { Out[0] = square(Out[0]); }

[numthreads(1, 1, 1)]
void indexed() { Out[0] = Several[Out[0]][0]; }
