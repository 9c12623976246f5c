// Writes through a mesh output arrive as written: whole, in part, under a condition, or read back.
// RUN: %render-mesh -fspv-target-env=vulkan1.3
// EXEC: buffer Settings = uint 0 1
// EXEC: target Color size=1x1 format=rgba32f
// EXEC: dispatch 1
// EXEC: expect Color tolerance=0.001 = float 1 2 8 16
struct Vertex { float4 position : SV_Position; float4 color : COLOR; float other : OTHER; };
cbuffer Settings { uint Off, On; };

void mark(out float4 color, bool on) { if (on) color = 0; }
void markPart(out float2 part, bool on) { if (on) part.y = 8; }
void markVertex(out Vertex v) {
  mark(v.color, Off);
  markPart(v.color.xz, On);
  markPart(v.color.zx, Off);
}
void triple(inout float x) { x *= 3; }
void addTen(inout int x) { x += 10; }
void place(out Vertex all[3], uint t) { all[t].position = float4(t == 1 ? 3 : -1, t == 2 ? 3 : -1, 0, 1); }

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void MSMain(uint t : SV_GroupIndex, out vertices Vertex vs[3], out indices uint3 is[1]) {
  SetMeshOutputCounts(3, 1);
  vs[t].color = float4(1, 2, 3, 4);
  place(vs, t);
  markVertex(vs[t]);
  vs[t].other = 2;
  triple(vs[t].other);
  addTen(vs[t].other);
  // Lavapipe 25 drops a store to one component of an output.
  vs[t].color = vs[t].color;
  if (t == 0)
    is[0] = uint3(0, 1, 2);
}

float4 PSMain(Vertex v) : SV_Target { return float4(v.color.xyz, v.other); }
