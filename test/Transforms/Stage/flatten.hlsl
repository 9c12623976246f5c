// Structs flatten, bools widen, and arrays and matrices stay whole.
// RUN: %hlslspv -T vs_6_0 -E VSMain -fspv-preserve-interface %s | FileCheck %s --implicit-check-not="LAST Flat"
// RUN: %render

// CHECK-DAG: OpDecorate %in_var_POSITION Location 0
// CHECK-DAG: OpDecorate %out_var_BASE Location 0
// CHECK-DAG: OpDecorate %out_var_INNER3 Location 1
// CHECK-DAG: OpDecorate %out_var_INNER4 Location 2
// CHECK-DAG: OpDecorate %out_var_INNER4 Flat
// CHECK-DAG: OpDecorate %out_var_ARRAY Location 3
// CHECK-DAG: OpDecorate %out_var_MATRIX Location 5
// CHECK-DAG: OpDecorate %out_var_LAST Location 8
// CHECK-DAG: %out_var_INNER4 = OpVariable %_ptr_Output_v2uint Output
// CHECK-DAG: %out_var_MATRIX = OpVariable %_ptr_Output_mat3v2float Output

// EXEC: input POSITION = float -1 -1  3 -1  -1 3
// EXEC: target C size=1x1
// EXEC: target D size=1x1
// EXEC: draw 3
// EXEC: expect C = float 1 2 0 1
// EXEC: expect D = float 4 10 7 -12

struct Base {
  float base : BASE;
};
struct Inner {
  float number;
  bool2 flags;
};
struct Empty {};
struct Varyings : Base {
  float4 position : SV_Position;
  Inner inner : INNER3;
  Empty nothing;
  float list[2] : ARRAY;
  float3x2 rows : MATRIX;
};

Varyings VSMain(float2 position : POSITION, out int last : LAST) {
  Varyings v;
  v.base = 1;
  v.position = float4(position, 0, 1);
  v.inner.number = 2;
  v.inner.flags = bool2(false, true);
  v.list[0] = 3;
  v.list[1] = 4;
  v.rows = float3x2(5, 6, 7, 8, 9, 10);
  last = -12;
  return v;
}

void PSMain(Varyings v, int last : LAST, out float4 second : SV_Target1,
            out float4 first : SV_Target0) {
  first = float4(v.base, v.inner.number, v.inner.flags);
  second = float4(v.list[1], v.rows[2][1], v.rows[1][0], last);
}
