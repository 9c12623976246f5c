// Linking by register, in arrays with an element per vertex and in a patch's constants.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.vs.spv -Fre %t.vs.json
// RUN: %hlslspv -T hs_6_0 -E HSMain %s -Fo %t.hs.spv -Fre %t.hs.json -fvk-stage-io-link=%t.vs.json
// RUN: %hlslspv -T ds_6_0 -E DSMain %s -Fo %t.ds.spv -Fre %t.ds.json -fvk-stage-io-link=%t.hs.json
// RUN: %hlslspv -T gs_6_0 -E GSMain %s -Fo %t.gs.spv -Fre %t.gs.json -fvk-stage-io-link=%t.ds.json
// RUN: %hlslspv -T ps_6_0 -E PSMain %s -Fo %t.ps.spv -fvk-stage-io-link=%t.gs.json
// RUN: hlslspv-run --prefix=EXEC,TESS %s %t.vs.spv %t.hs.spv %t.ds.spv %t.gs.spv %t.ps.spv
// RUN: %hlslspv -T ms_6_5 -fspv-target-env=vulkan1.2 -E MSMain %s -Fo %t.ms.spv -Fre %t.ms.json
// RUN: %hlslspv -T ps_6_5 -fspv-target-env=vulkan1.2 -E PSMain %s -Fo %t.ps.spv -fvk-stage-io-link=%t.ms.json
// RUN: hlslspv-run --prefix=EXEC,MESH %s %t.ms.spv %t.ps.spv

// EXEC: target C size=1x1
// TESS: draw 3 patch=3
// TESS: expect C = float 22 12 200 8
// MESH: expect C = float 1 2 3 4

float4 corner(uint id) { return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1); }

// Vertex i has A0 = 10 i + 1 and A1 = 10 i + 2.
void VSMain(uint id : SV_VertexID, out float list[2] : A0) {
  list[0] = 10 * id + 1;
  list[1] = 10 * id + 2;
}

struct Second { float value : A1; };
struct Apart { float first : B0; float second : B1; };
struct Constants {
  float edges[3] : SV_TessFactor;
  float inside : SV_InsideTessFactor;
  float list[2] : K0;
};

Constants PerPatch(InputPatch<Second, 3> patch) {
  Constants c = {1, 1, 1, 1, 100, 100 * patch[0].value};
  return c;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("PerPatch")]
Apart HSMain(InputPatch<Second, 3> patch, uint id : SV_OutputControlPointID) {
  Apart result = {patch[id].value, patch[2 - id].value};
  return result;
}

struct Together { float list[2] : B0; };

// The columns are (22, 12) and (200, 8).
[domain("tri")]
column_major float2x2 DSMain(float constant : K1, OutputPatch<Together, 3> patch) : M0 {
  return float2x2(patch[0].list[1], constant, patch[1].list[0], 8);
}

struct Corner {
  float4 position : SV_Position;
  row_major uint2x2 rows : R0;
};

[maxvertexcount(3)]
void GSMain(triangle float2 left[3] : M0, triangle float2 right[3] : M1,
            inout TriangleStream<Corner> stream) {
  for (uint i = 0; i < 3; ++i) {
    Corner c = {corner(i), left[i], right[2 - i]};
    stream.Append(c);
  }
}

struct Position { float4 position : SV_Position; };
struct Primitive { uint2 list[2] : R0; };

[numthreads(1, 1, 1)] [outputtopology("triangle")]
void MSMain(out vertices Position points[3], out indices uint3 triangles[1],
            out primitives Primitive faces[1]) {
  SetMeshOutputCounts(3, 1);
  for (uint i = 0; i < 3; ++i)
    points[i].position = corner(i);
  triangles[0] = uint3(0, 1, 2);
  faces[0].list[0] = uint2(1, 2);
  faces[0].list[1] = uint2(3, 4);
}

float4 PSMain(uint2 lower : R1, uint2 upper : R0) : SV_Target { return float4(upper, lower); }
