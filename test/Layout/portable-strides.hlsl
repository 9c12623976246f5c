// In a portable constant buffer, each element takes its stride by itself.
// RUN: %execute(STD) -fvk-portable-layout
// RUN: %execute(DX) -fvk-portable-layout -fvk-use-dx-layout
// RUN: %hlslspv -T cs_6_0 %s -fvk-portable-layout | FileCheck %s
// RUN: %hlslspv -T cs_6_0 %s -fvk-portable-layout -fvk-use-dx-layout | FileCheck %s --check-prefix=TAILS
// RUN: %hlslspv -T cs_6_0 %s -fvk-portable-layout -fvk-use-scalar-layout | FileCheck %s --check-prefix=TIGHT

// CHECK: %type_Data = OpTypeStruct %_arr_v4float_uint_2 %float %_arr_v4float_uint_2 %_arr_v4float_uint_3 %float
// CHECK-SAME: %_arr__arr_v4float_uint_2_uint_2 %mat2v3float %_arr_v3float_uint_2 %v2float %_arr_v4uint_uint_2 %_arr_v4float_uint_2{{$}}
// TAILS: %type_Data = OpTypeStruct %_arr_v4float_uint_1 %float %float %_arr_v4float_uint_2 %_arr_v4float_uint_2 %v2float %float
// The buffer may end with the last element's data, so nothing reads past that.
// TAILS-NOT: OpLoad %v4float
// TIGHT-NOT: v4float

// The float at byte 4 n is n.
// EXEC: buffer Data = float 0..87
cbuffer Data {
  float scalars[2];
  float afterScalars;
  float2 pairs[2];
  float2x3 columns;
  float afterColumns;
  row_major float2x2 rows[2];
  row_major float2x3 natural;
  float3 triples[2];
  row_major float1x2 thin;
  bool flags[2];
  float2 last[2];
};

RWStructuredBuffer<float> Out;

// STD: expect Out = float 0 8 13 28 32 41 52 60 68 1 80 20 36
// STD:                    4 8 17 29 32 49 56 64 69 1 84 21 44
// DX:  expect Out = float 0 5  9 24 26 33 44 52 60 1 72 16 28
// DX:                     4 5 13 25 26 41 48 56 61 1 76 17 36
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  const float2x3 wholeMatrix = columns;
  const float2x2 wholeArray[2] = rows;
  const float values[] = {scalars[i], afterScalars, pairs[i].y, columns[i][2], afterColumns,
                          rows[i][1][1], natural[i][0], triples[i].x, thin[0][i], flags[i],
                          last[i].x, wholeMatrix[i].x, wholeArray[i][0][0]};
  for (uint k = 0; k < 13; ++k)
    Out[13 * i + k] = values[k];
}
