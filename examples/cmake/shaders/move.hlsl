#include "particle.hlsli"

cbuffer Step {
  float seconds;
  float3 gravity;
};
RWStructuredBuffer<Particle> Particles;

[numthreads(1, 1, 1)]
void main(uint index : SV_DispatchThreadID) {
  Particle p = Particles[index];
  if (p.pinned)
    return;
  p.velocity += gravity * seconds;
  p.position += p.velocity * seconds;
#if BOUNCE
  if (p.position.y < 0) {
    p.position.y = -p.position.y;
    p.velocity.y = -p.velocity.y;
  }
#endif
  Particles[index] = p;
}
