/// Sets of stages, and what SPIR-V calls each stage. lib/Basic/Stages.cpp has
/// the one table of them.
#pragma once

#include "hlslspv/Basic/Target.h"
#include <spirv/unified1/spirv.hpp11>

namespace hlslspv {

class StageSet {
public:
  constexpr StageSet() = default;
  constexpr StageSet(ShaderStage Only)
      : Bits(1U << static_cast<unsigned>(Only)) {}

  static constexpr StageSet all() { return StageSet(~0U); }

  constexpr bool contains(ShaderStage Stage) const {
    return (Bits & StageSet(Stage).Bits) != 0;
  }
  friend constexpr StageSet operator|(StageSet A, StageSet B) {
    return StageSet(A.Bits | B.Bits);
  }

  /// "pixel, compute or mesh".
  std::string str() const;

private:
  constexpr explicit StageSet(uint32_t Bits) : Bits(Bits) {}

  uint32_t Bits = 0;
};

constexpr StageSet operator|(ShaderStage A, ShaderStage B) {
  return StageSet(A) | StageSet(B);
}

/// Those that run in thread groups. A node does too, as a compute shader.
inline constexpr StageSet GroupStages =
    ShaderStage::Compute | ShaderStage::Mesh | ShaderStage::Amplification;

/// With \p ForNV, the model of SPV_NV_mesh_shader where that has its own.
/// Requires: \p Stage is not Library.
spv::ExecutionModel executionModel(ShaderStage Stage, bool ForNV);

/// Compute for a node's model, and for one that HLSL has no stage for.
ShaderStage stageOf(spv::ExecutionModel Model);

} // namespace hlslspv
