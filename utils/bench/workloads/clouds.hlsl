// A march through noise: small functions on vectors and matrices, inlined many times.
#include "workload.hlsli"

static const float3x3 Turn = {0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64};

float lattice(int3 cell) { return scramble(dot(cell, int3(1, 157, 113))) % 1024 / 1024.0; }

float noise(float3 place) {
  int3 cell = floor(place);
  float3 blend = smoothstep(0, 1, frac(place));
  float4 near, far;
  [unroll] for (int corner = 0; corner < 4; ++corner) {
    near[corner] = lattice(cell + int3(corner & 1, corner >> 1, 0));
    far[corner] = lattice(cell + int3(corner & 1, corner >> 1, 1));
  }
  float4 face = lerp(near, far, blend.z);
  float2 edge = lerp(face.xy, face.zw, blend.y);
  return lerp(edge.x, edge.y, blend.x);
}

float density(float3 place, uint octaves) {
  if (abs(place.y) > 3)
    return 0;
  float sum = 0, weight = 0.5;
  for (uint octave = 0; octave < octaves; ++octave, weight /= 2) {
    sum += weight * noise(place);
    place = mul(Turn, place) * 2;
  }
  return saturate(sum - 0.4);
}

float work(uint id, uint lane) {
  float3 direction = normalize(float3(lane / 64.0 - 0.5, (id / 64 % 64) / 64.0 - 0.5, 1));
  float light = 0;
  for (uint round = 0; round < Rounds; ++round) {
    float clarity = 1;
    for (float distance = 1; distance < 5 && clarity > 0.3; distance += 1) {
      float3 place = direction * distance + float3(round, 0, 0);
      float thickness = density(place, 3);
      if (thickness > 0.01) {
        light += clarity * thickness * exp(-4 * density(place + 0.3, 2));
        clarity *= 1 - thickness;
      }
    }
  }
  return light;
}
