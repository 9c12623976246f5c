// Mesh outputs cannot be read: not to copy them in, nor to keep other components.
// RUN: %hlslspv -T ms_6_5 -fspv-target-env=vulkan1.3 %s | FileCheck %s
struct Vertex {
  float4 position : SV_Position;
};

void place(out Vertex vertex, float x) { vertex.position = x; }
void move(out Vertex all[64], uint index) { all[index].position.xy = 2; }

// One whole position, two components, and two indices.
// CHECK-COUNT-5: OpStore
// CHECK-NOT:     OpStore
[outputtopology("triangle")]
[numthreads(32, 1, 1)]
void main(uint id : SV_GroupIndex, out vertices Vertex points[64], out indices uint3 triangles[32]) {
  SetMeshOutputCounts(64, 32);
  place(points[id], 1);
  move(points, id + 32);
  triangles[id].xz = id;
}
