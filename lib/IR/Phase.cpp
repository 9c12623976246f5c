/// The names of the phases.

#include "hlslspv/IR/Phase.h"
#include "llvm/ADT/STLExtras.h"

namespace hlslspv::ir {

/// In the order of their values.
static constexpr char PhaseNames[][24] = {
    "lowered",
    "bindings_assigned",
    "entry_points_wrapped",
    "volatile_marked",
    "calls_inlined",
    "stage_accesses_expanded",
    "resources_resolved",
    "raw_access_expanded",
    "descriptors_shaped",
    "buffers_repacked",
    "images_legalized",
    "interlock_placed",
    "memory_model_applied",
    "final",
};
static_assert(std::size(PhaseNames) == size_t(Phase::Final) + 1);

llvm::StringRef phaseName(Phase P) { return PhaseNames[size_t(P)]; }

std::optional<Phase> parsePhase(llvm::StringRef Name) {
  for (const auto [Index, Known] : llvm::enumerate(PhaseNames))
    if (Name == Known)
      return Phase(Index);
  return std::nullopt;
}

} // namespace hlslspv::ir
