// Each thread writes only its own vertex, also from within a helper.
// RUN: %render-amplification -fspv-target-env=vulkan1.2
// RUN: %hlslspv -T ms_6_5 -E MSMain -fspv-target-env=vulkan1.2 %s | FileCheck %s
// RUN: %hlslspv -T ms_6_5 -E MSMain %s | FileCheck %s --check-prefixes=NV,NV-MESH
// RUN: %hlslspv -T as_6_5 -E ASMain %s | FileCheck %s --check-prefixes=NV,NV-TASK

// CHECK: OpEntryPoint MeshEXT
// CHECK-DAG: OpExecutionMode %MSMain OutputVertices 3
// CHECK-DAG: OpExecutionMode %MSMain OutputPrimitivesEXT 1
// CHECK-DAG: OpDecorate %out_var_FACE PerPrimitiveEXT
// CHECK-DAG: BuiltIn CullPrimitiveEXT
// CHECK-DAG: %in_var_shared_data = OpVariable {{.*}} TaskPayloadWorkgroupEXT

// NV: OpCapability MeshShadingNV
// NV-MESH-DAG: BuiltIn PrimitiveIndicesNV
// NV-MESH-DAG: BuiltIn PrimitiveCountNV
// NV-TASK-DAG: BuiltIn TaskCountNV
// NV-DAG: OpDecorate %{{in|out}}_var_scale Offset 12
// NV-DAG: OpDecorate %{{in|out}}_var_scale PerTaskNV

// The right pixel is at (3/8, 3/8, 1/4); the left one is clipped.
// EXEC: target C size=2x1
// EXEC: expect C tolerance=1e-3 = float 0 0 0 0  18.75 7 0 1

struct Payload {
  float weights[3];
  float scale;
};
struct Extra {
  float2 pair : PAIR;
  bool2 flags : FLAGS;
};
struct Vertex {
  float4 position : SV_Position;
  float2 clip : SV_ClipDistance;
  Extra extra;
};
struct Face {
  uint face : FACE;
#if __SPIRV_MINOR_VERSION__ >= 4
  bool cull : SV_CullPrimitive;
#endif
};

groupshared Payload Data;

[numthreads(3, 1, 1)]
void ASMain(uint id : SV_GroupIndex) {
  Data.weights[id] = id + 1;
  Data.scale = 10;
  DispatchMesh(1, 1, 1, Data);
}

void place(out vertices Vertex v[3], uint id) {
  float2 p = float2(id == 1 ? 3 : -1, id == 2 ? 3 : -1);
  v[id].position = float4(p, 0, 1);
  v[id].clip.x = 1;
  v[id].clip.y = p.x;
}

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void MSMain(uint id : SV_GroupIndex, in payload Payload shared_data,
            out vertices Vertex v[3], out primitives Face faces[1],
            out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  place(v, id);
  Extra extra = {shared_data.weights[id] * shared_data.scale, 7, false, false};
  v[id].extra = extra;
  v[id].extra.flags = bool2(false, true);
  if (id == 0) {
    faces[0] = (Face)0;
    triangles[0] = uint3(0, 1, 2);
  }
}

float4 PSMain(Extra extra) : SV_Target { return float4(extra.pair, extra.flags); }
