// As in D3D, each register of an array or a matrix has a semantic of its own.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.vs.spv -Fre %t.json
// RUN: %python %root/test/Reflect/Inputs/validate.py %root/docs/reflection.schema.json %t.json
// DEFINE: %{ps} = %hlslspv -T ps_6_0 %s -fvk-stage-io-link=%t.json
// RUN: %{ps} -E Parts -O0 -Fo %t.O0.spv
// RUN: %{ps} -E Parts -Fo %t.O3.spv
// RUN: hlslspv-run --prefix=EXEC,PARTS %s %t.vs.spv %t.O0.spv %t.vs.spv %t.O3.spv
// RUN: %{ps} -E Wholes -O0 -Fo %t.O0.spv
// RUN: %{ps} -E Wholes -Fo %t.O3.spv
// RUN: hlslspv-run --prefix=EXEC,WHOLES %s %t.vs.spv %t.O0.spv %t.vs.spv %t.O3.spv
// RUN: %{ps} -E Parts | FileCheck %s
// RUN: %{ps} -E Mismatched -verify

// Outputs that share locations, and the other default majorness on both sides.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.vs.spv -Fre %t.json -pack-optimized -Zpr -Wno-dxc-difference
// RUN: %{ps} -E Parts -Zpr -Fo %t.parts.spv
// RUN: hlslspv-run --prefix=EXEC,PARTS %s %t.vs.spv %t.parts.spv
// RUN: %{ps} -E Wholes -Zpr -Fo %t.wholes.spv
// RUN: hlslspv-run --prefix=EXEC,WHOLES %s %t.vs.spv %t.wholes.spv

// EXEC: target A size=1x1
// EXEC: target B size=1x1
// EXEC: target C size=1x1
// EXEC: target D size=1x1
// EXEC: target E size=1x1
// EXEC: draw 3

struct Pair {
  float2 first;
  float second;
};
// The members' semantics are N3 and N4, and N5.
struct Numbered {
  float list[2];
  float after;
};
struct Outputs {
  float4 position : SV_Position;
  float2 uv[2] : TEXCOORD0;
  float2 more : TEXCOORD2;
  column_major float2x3 columns : COLUMNS;
  row_major float2x3 rows : ROWS1;
  column_major int2x2 grid : GRID;
  column_major float1x2 thin : THIN;
  Pair pairs[2] : PAIRS;
  Numbered numbered : N3;
  float2 p0 : P0;
  float2 p1 : P1;
};

Outputs VSMain(uint id : SV_VertexID) {
  Outputs o = {id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1,
               1, 2, 3, 4,
               5, 6,
               10, 11, 12, 13, 14, 15,
               20, 21, 22, 23, 24, 25,
               30, 31, 32, 33,
               40, 41,
               50, 51, 52, 53, 54, 55,
               60, 61, 62,
               70, 71, 72, 73};
  return o;
}

// Two inputs share the one variable, which has the output's type.
// CHECK-NOT: in_var_TEXCOORD1
// CHECK: %in_var_TEXCOORD0 = OpVariable %_ptr_Input__arr_v2float_uint_2 Input
// PARTS: expect A tolerance=1e-5 = float 3 4 1 2
// PARTS: expect B tolerance=1e-5 = float 12 15 31 33
// PARTS: expect C tolerance=1e-5 = float 23 24 25 41
// PARTS: expect D tolerance=1e-5 = float 53 54 52 55
// PARTS: expect E tolerance=1e-5 = float 61 62 3 4
void Parts(float2 second : TEXCOORD1, float2 first : texcoord, float2 column : COLUMNS2,
           int2 integers : GRID1, float3 row : ROWS2, float scalar : THIN1,
           float2 member : PAIRS2, float early : PAIRS1, float late : PAIRS3,
           float listed : N4, float after : N5, out float4 results[5] : SV_Target) {
  results[0] = float4(second, first);
  results[1] = float4(column, integers);
  results[2] = float4(row, scalar);
  results[3] = float4(member, early, late);
  results[4] = float4(listed, after, EvaluateAttributeCentroid(second));
}

// WHOLES: expect A tolerance=1e-5 = float 3 4 5 6
// WHOLES: expect B tolerance=1e-5 = float 70 72 71 73
// WHOLES: expect C tolerance=1e-5 = float 11 14 12 15
// WHOLES: expect D tolerance=1e-5 = float 30 32 31 33
// WHOLES: expect E tolerance=1e-5 = float 60 61 62 55
void Wholes(float2 across[2] : TEXCOORD1, column_major float2x2 made : P0,
            row_major float2x2 slice : COLUMNS1, row_major int2x2 transposed : GRID,
            float three[3] : N3, Pair last[1] : PAIRS2, out float4 results[5] : SV_Target) {
  results[0] = float4(across);
  results[1] = float4(made);
  results[2] = float4(slice);
  results[3] = float4(transposed);
  results[4] = float4(three, last[0].second);
}

void Mismatched(
    float2 a : TEXCOORD3,                 // expected-error {{has no output 'TEXCOORD3'}}
    float2 b[2] : P1,                     // expected-error {{has no output 'P2'}}
    float3 c : ROWS0,                     // expected-error {{has no output 'ROWS0'}}
    float3 d : COLUMNS1,                  // expected-error {{input 'COLUMNS1' is 'float3', but the previous stage writes it as 'float2'}}
    float2 e[2] : PAIRS0,                 // expected-error {{input 'PAIRS1' is 'float2', but the previous stage writes it as 'float'}}
    [[vk::location(0)]] float2 f : TEXCOORD1, // expected-error {{has vk::location(0), but the previous stage writes it at 1}}
    float3 g : ROWS1,                     // expected-note {{here}}
    nointerpolation float3 h : ROWS2      // expected-error {{input 'ROWS2' is a part of the previous stage's 'float2x3 : ROWS1', which Vulkan interpolates as a whole}}
) {}
