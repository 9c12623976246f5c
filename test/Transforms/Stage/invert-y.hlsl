// A triangle over the half where y < 0, which is Vulkan's upper half.
// RUN: mkdir -p %t
// RUN: %hlslspv -T ps_6_0 -E PSMain %s -Fo %t/ps.spv
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t/vs.spv
// RUN: hlslspv-run --prefix=EXEC,UPPER %s %t/vs.spv %t/ps.spv
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -fvk-invert-y -Fo %t/vs.spv
// RUN: hlslspv-run --prefix=EXEC,LOWER %s %t/vs.spv %t/ps.spv
// RUN: %hlslspv -T ms_6_5 -E MSMain %s -fspv-target-env=vulkan1.2 -fvk-invert-y -Fo %t/ms.spv
// RUN: hlslspv-run --prefix=MESH,LOWER %s %t/ms.spv %t/ps.spv
// RUN: %hlslspv -T ms_6_5 -E MSMain %s -fspv-target-env=vulkan1.2 -fvk-invert-y -DPARTS | FileCheck %s

// CHECK: [[Y:%.+]] = OpFNegate
// CHECK: [[AT:%.+]] = OpAccessChain {{.*}} %gl_Position {{%.+}} %{{u?}}int_1
// CHECK: OpStore [[AT]] [[Y]]

// EXEC: target C size=1x2 format=r32f
// EXEC: draw 3
// MESH: target C size=1x2 format=r32f
// UPPER: expect C = float 1 0
// LOWER: expect C = float 0 1

static const float2 Corners[3] = {{-3, 0}, {3, 0}, {0, -3}};

float4 VSMain(uint id : SV_VertexID) : SV_Position {
  return float4(Corners[id], 0, 1);
}

struct Vertex {
  float4 position : SV_Position;
};

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void MSMain(uint id : SV_GroupIndex, out vertices Vertex v[3],
            out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
#ifdef PARTS // lavapipe loses stores to one component of a mesh output.
  v[id].position.xy = Corners[id];
#else
  v[id].position = float4(Corners[id], 0, 1);
#endif
  triangles[0] = uint3(0, 1, 2);
}

float PSMain() : SV_Target { return 1; }
