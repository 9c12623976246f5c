// A payload is read-only memory: it is copied only by a thread that assigns to it.
// RUN: %render-amplification -fspv-target-env=vulkan1.2 -DASSIGNS
// RUN: %hlslspv -T ms_6_5 -E MSMain -fspv-target-env=vulkan1.2 %s | FileCheck %s
// CHECK: %MSMain = OpFunction
// CHECK-NOT: OpVariable

// Each vertex gets 100 times its own weight, 9, and the next one's, 1 to 3.
// EXEC: target C size=1x1
// EXEC: expect C = float 902 903 901 1

struct Payload { float weights[3]; };
struct Vertex {
  float4 position : SV_Position;
  float3 weights : WEIGHTS;
};

groupshared Payload Data;

[numthreads(3, 1, 1)]
void ASMain(uint id : SV_GroupIndex) {
  Data.weights[id] = id + 1;
  DispatchMesh(1, 1, 1, Data);
}

float pick(Payload data, uint index) { return data.weights[index % 3]; }

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void MSMain(uint id : SV_GroupIndex, in payload Payload data, out vertices Vertex v[3],
            out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
#ifdef ASSIGNS
  data.weights[id] = 9;
#endif
  GroupMemoryBarrierWithGroupSync();
  v[id].position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  // Undoes the interpolation at (1/2, 1/4, 1/4).
  v[id].weights = float3(id == 0 ? 2 : 0, id == 1 ? 4 : 0, id == 2 ? 4 : 0) *
                  (100 * pick(data, id) + pick(data, id + 1));
  triangles[0] = uint3(0, 1, 2);
}

float4 PSMain(float3 weights : WEIGHTS) : SV_Target { return float4(round(weights), 1); }
