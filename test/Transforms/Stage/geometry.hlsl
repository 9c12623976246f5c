// Each point becomes a triangle over its own pixel, through a helper.
// RUN: %hlslspv -T gs_6_0 -E GSMain %s | FileCheck %s
// RUN: %hlslspv -T gs_6_0 -E TwoStreams %s | FileCheck %s --check-prefix=STREAMS \
// RUN:   --implicit-check-not=OpEmitVertex --implicit-check-not=OpEndPrimitive
// RUN: %render-geometry

// CHECK-DAG: OpExecutionMode %GSMain OutputVertices 3
// CHECK-DAG: OpExecutionMode %GSMain Invocations 2
// CHECK-DAG: OpExecutionMode %GSMain InputPoints
// CHECK-DAG: OpExecutionMode %GSMain OutputTriangleStrip
// CHECK:     OpEmitVertex
// CHECK:     OpEndPrimitive

// EXEC: target C size=2x2 format=rg32f
// EXEC: draw 2 topology=points
// EXEC: expect C = float 10 0  11 0  10 1  11 1

struct Point {
  uint value : VALUE;
};
struct Corner {
  float4 position : SV_Position;
  uint value : VALUE;
  bool lower : LOWER;
};

Point VSMain(uint id : SV_VertexID) { return (Point)(10 + id); }

void emit(inout TriangleStream<Corner> stream, Corner c, float2 step) {
  c.position.xy += step;
  stream.Append(c);
}

[maxvertexcount(3)] [instance(2)]
void GSMain(point Point input[1], uint column : SV_PrimitiveID,
            uint row : SV_GSInstanceID, inout TriangleStream<Corner> stream) {
  Corner c = {float4(float2(column, row) - 0.5, 0, 1), input[0].value, row};
  emit(stream, c, float2(-0.4, -0.4));
  emit(stream, c, float2(0.4, -0.4));
  emit(stream, c, float2(0, 0.4));
  stream.RestartStrip();
}

float2 PSMain(Corner c) : SV_Target { return float2(c.value, c.lower); }

// STREAMS: OpDecorate %out_var_OTHER Stream 1
// STREAMS: OpStore %out_var_OTHER %float_2
// STREAMS: OpEmitStreamVertex %uint_1
// STREAMS: OpStore %out_var_VALUE
// STREAMS: OpEmitStreamVertex %uint_0
// STREAMS: OpEndStreamPrimitive %uint_1
// STREAMS: OpEndStreamPrimitive %uint_0
[maxvertexcount(2)]
void TwoStreams(point Point input[1], inout PointStream<Point> first,
                inout PointStream<float> second : OTHER) {
  second.Append(2);
  first.Append(input[0]);
  second.RestartStrip();
  first.RestartStrip();
}
