// One step of falling particles. particles.cpp fills the buffers.

struct Particle {
  float3 position;
  float3 velocity;
  bool pinned;
};

cbuffer Step : register(b0) {
  float seconds;
  float3 gravity;
};
RWStructuredBuffer<Particle> Particles : register(u1);

[numthreads(1, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  if (Particles[id].pinned)
    return;
  Particles[id].velocity += gravity * seconds;
  Particles[id].position += Particles[id].velocity * seconds;
}
