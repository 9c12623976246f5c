// Fills the buffers of particles.hlsl through the header that -Fhost writes.
#include "particles.h"
#include <cstdio>

using namespace shaders::particles;

// An application would copy the bytes into the buffer at that binding. This
// prints them as hlslspv-run reads them.
template <typename Bytes>
void upload(unsigned set, unsigned binding, const Bytes &bytes) {
  std::uint32_t words[sizeof bytes / 4];
  std::memcpy(words, &bytes, sizeof bytes);
  std::printf("buffer @%u:%u = uint", set, binding);
  for (unsigned word : words)
    std::printf(" %u", word);
  std::puts("");
}

int main() {
  Step::Value step;
  step.seconds = 0.5F;
  step.gravity = {0, -8, 0};
  upload(Step::set, Step::binding, Step::pack(step));

  Particles::Value particle;
  particle.position = {1, 20, 3};
  particle.velocity = {2, 0, 0};
  particle.pinned = false;
  upload(Particles::set, Particles::binding, Particles::pack(particle));
}
