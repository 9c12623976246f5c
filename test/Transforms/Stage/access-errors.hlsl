// RUN: %hlslspv -T ps_6_2 -E Pixel -enable-16bit-types -verify=pixel %s
// RUN: %hlslspv -T ms_6_5 -E Mesh -verify=mesh %s
// RUN: %hlslspv -T ms_6_5 -E Refers -verify=refers %s
// RUN: %hlslspv -T vs_6_10 -fspv-target-env=vulkan1.1 -E Vertex -verify=vertex %s
// RUN: %hlslspv -T vs_6_0 -E Appends -verify=stream %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=vulkan1.2 -DRAYS -verify=rays %s

#ifndef RAYS
float Pixel(float a : A, half b : B) : SV_Target {
  float sum = EvaluateAttributeCentroid(a * 2); // pixel-error {{EvaluateAttribute needs a value that comes unchanged from a pixel shader's input}}
  sum += GetAttributeAtVertex(a, 1);            // pixel-error {{needs a 'nointerpolation' input}}
  return sum + EvaluateAttributeCentroid(b);    // pixel-error {{needs an input of 32-bit floats}}
}

struct Corner {
  float4 position : SV_Position;
};

[[vk::ext_instruction(/*OpCopyMemory*/ 63)]]
void copy([[vk::ext_reference]] float4 to, [[vk::ext_reference]] float4 from);

[outputtopology("point")] [numthreads(1, 1, 1)]
void Refers(out vertices Corner v[1], out indices uint points[1]) {
  float4 origin = 0;
  copy(v[0].position, origin); // refers-error {{a payload or mesh output cannot be used by reference here}}
}

[outputtopology("point")] [numthreads(1, 1, 1)]
void Mesh(out vertices Corner v[1], out indices uint points[1]) {
  points[0] = v[0].position.x; // mesh-error {{a mesh shader can read only the outputs that the same invocation wrote}}
}

float4 Vertex(float2 uv : UV) : SV_Position {
  if (false)
    SetMeshOutputCounts(1, 1);
  if (uv.x < 0)
    discard; // vertex-error {{'discard' or 'clip' cannot be used in vertex shaders, only in pixel shaders}}
  GroupMemoryBarrier(); // vertex-error {{a barrier for a thread group cannot be used in vertex shaders, only in compute, mesh or amplification shaders}}
  DeviceMemoryBarrier();
#if __SHADER_TARGET_MINOR == 10
  uv *= GetGroupWaveIndex(); // vertex-error {{a wave's place in its group cannot be used in vertex shaders}}
#endif
  return uv.xyxy;
}

void Appends() {
  PointStream<Corner> local;
  local.Append((Corner)0); // stream-error {{this stream is not a parameter of a geometry shader}}
}
#else
struct Payload {
  uint kind;
};

[shader("miss")]
void Miss(inout Payload p) {
  p.kind = HitKind(); // rays-error {{HitKind cannot be used in miss shaders, only in anyhit or closesthit shaders}}
}
#endif
