// Arrays of arrays become one array; structs, and arrays on request, are split.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 %s -fspv-flatten-resource-arrays | FileCheck %s --check-prefix=FLAT
// EXEC: buffer Grid[0] = uint 10
// EXEC: buffer Grid[1] = uint 11
// EXEC: buffer Grid[2] = uint 12
// EXEC: buffer Grid[3] = uint 13
// EXEC: buffer Both.source = uint 100
// EXEC: expect Both.sink = uint 112

// CHECK-DAG: %Grid Binding 0
// CHECK-DAG: %Both_source Binding 4
// CHECK-DAG: %Both_sink Binding 5
// FLAT-DAG: %Grid_2_ Binding 2
// FLAT-DAG: %Both_sink Binding 5
struct Pair {
  StructuredBuffer<uint> source;
  RWStructuredBuffer<uint> sink;
};

StructuredBuffer<uint> Grid[2][2];
Pair Both;

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Both.sink[0] = Both.source[0] + Grid[1][zero][0];
}
