/// Moves particles on the GPU. The generated header gives the bindings, and
/// converts between C++ structs and the bytes that the shader expects.
#include "Compute.h"

#include "move_BOUNCE_1.h"
#include "move_BOUNCE_1.spv.h"

#include <cstdio>

using shaders::move_BOUNCE_1::Particles;
using shaders::move_BOUNCE_1::Step;

int main() {
  Step::Bytes Settings = Step::pack({.seconds = 0.5F, .gravity = {0, -8, 0}});
  Particles::Bytes All[] = {
      Particles::pack(
          {.pinned = false, .position = {0, 10, 0}, .velocity = {2, 0, 0}}),
      Particles::pack(
          {.pinned = true, .position = {1, 2, 3}, .velocity = {9, 9, 9}}),
      Particles::pack(
          {.pinned = false, .position = {0, 1, 0}, .velocity = {0, -4, 6}}),
  };

  dispatch(move_BOUNCE_1_spv, std::size(All),
           {{Step::binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, &Settings,
             sizeof(Settings)},
            {Particles::binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, All,
             sizeof(All)}});

  for (const Particles::Bytes &Stored : All) {
    const auto [X, Y, Z] = Particles::unpack(Stored).position;
    std::printf("%g %g %g\n", X, Y, Z);
  }
}
