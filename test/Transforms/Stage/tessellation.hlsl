// The patch-constant function sees every control point that the hull shader
// wrote, and statics as they were initialized.
// RUN: %hlslspv -T hs_6_0 -E HSMain %s | FileCheck %s
// RUN: %render-tessellation

// CHECK-DAG: OpExecutionMode %HSMain Triangles
// CHECK-DAG: OpExecutionMode %HSMain SpacingEqual
// CHECK-DAG: OpExecutionMode %HSMain VertexOrderCw
// CHECK-DAG: OpExecutionMode %HSMain OutputVertices 3
// CHECK-DAG: OpDecorate %out_var_INPUTS Location 0
// CHECK-DAG: OpDecorate %out_var_INPUTS Patch
// CHECK-DAG: OpDecorate %out_var_OUTPUTS Location 1
// CHECK-DAG: OpDecorate %out_var_WEIGHT Location 2
// CHECK: OpControlBarrier

// The weights are 1, 2, 3, then 10, 20, 30; the pixel is at (1/2, 1/4, 1/4).
// EXEC: target C size=1x1
// EXEC: draw 3 patch=3
// EXEC: expect C tolerance=1e-3 = float 106 60 17.5 1

struct Point {
  float4 position : SV_Position;
  float weight : WEIGHT;
};
struct Constants {
  float edges[3] : SV_TessFactor;
  float inside : SV_InsideTessFactor;
  float outputs : OUTPUTS;
  float inputs : INPUTS;
};

static float Bias = 100;

Point VSMain(uint id : SV_VertexID) {
  Point p = {float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), id + 1};
  return p;
}

Constants PerPatch(InputPatch<Point, 3> before, OutputPatch<Point, 3> after,
                   uint patch : SV_PrimitiveID) {
  Constants c = {1, 1, 1, 1, 0, Bias + patch};
  for (uint i = 0; i < 3; ++i) {
    c.inputs += before[i].weight;
    c.outputs += after[i].weight;
  }
  return c;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("PerPatch")]
Point HSMain(InputPatch<Point, 3> patch, uint id : SV_OutputControlPointID,
             uint primitive : SV_PrimitiveID) {
  Bias = 0;
  Point p = patch[id];
  p.weight *= 10 + primitive;
  return p;
}

[domain("tri")]
float4 DSMain(Constants c, float3 at : SV_DomainLocation,
              const OutputPatch<Point, 3> patch, out float4 color : COLOR)
    : SV_Position {
  float weight = dot(at, float3(patch[0].weight, patch[1].weight, patch[2].weight));
  color = float4(c.inputs, c.outputs, weight, c.edges[2]);
  return at.x * patch[0].position + at.y * patch[1].position +
         at.z * patch[2].position;
}

float4 PSMain(float4 color : COLOR) : SV_Target { return color; }
