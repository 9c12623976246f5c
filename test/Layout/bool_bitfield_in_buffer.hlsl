// A struct with a bool bitfield can be stored to a buffer and read back.
// RUN: %execute
// RUN: %execute -fvk-portable-layout
// EXEC: buffer In = uint 0..4095
// EXEC: buffer Particles = uint 0..4095
// EXEC: expect Out = uint 1 44 0
struct Particle {
  bool alive : 1;
  uint age;
};

[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;
[[vk::binding(2)]] RWStructuredBuffer<Particle> Particles;

[numthreads(1, 1, 1)]
void main() {
  Particle born = (Particle)0;
  born.alive = In[2] > 1;
  born.age = In[44];
  Particles[In[3]] = born;
  Out[0] = Particles[3].alive;
  Out[1] = Particles[3].age;
  Out[2] = Particles[0].alive;
}
