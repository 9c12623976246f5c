// Fills the buffers of particles.hlsl through the header that -Fhost writes.
#include "particles.h"
#include <cstdio>

using namespace shaders::particles;

// An application would copy the bytes into the buffer at that binding. This
// prints them as hlslspv-run reads them.
template <typename Bytes>
void upload(unsigned Set, unsigned Binding, const Bytes &Data) {
  std::uint32_t Words[sizeof Data / 4];
  std::memcpy(Words, &Data, sizeof Data);
  std::printf("buffer @%u:%u = uint", Set, Binding);
  for (unsigned Word : Words)
    std::printf(" %u", Word);
  std::puts("");
}

int main() {
  Step::Value Frame;
  Frame.seconds = 0.5F;
  Frame.gravity = {0, -8, 0};
  upload(Step::set, Step::binding, Step::pack(Frame));

  Particles::Value First;
  First.position = {1, 20, 3};
  First.velocity = {2, 0, 0};
  First.pinned = false;
  upload(Particles::set, Particles::binding, Particles::pack(First));
}
