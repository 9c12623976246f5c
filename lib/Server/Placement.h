/// Where the compiler put each resource and each member of a buffer.
#pragma once

#include "Positions.h"

namespace hlslspv::ir {
class Module;
} // namespace hlslspv::ir

namespace hlslspv::server {

struct Placement {
  /// "offset 16", or "set 0, binding 2".
  std::string Brief;
  /// "Offset 16, size 12 in `Lights`".
  std::string Full;
};

/// By the place of the declared name. A struct that is in buffers of different
/// layouts has several.
using Placements = std::map<FilePlace, llvm::SmallVector<Placement, 1>>;

/// Requires: \p M was lowered with `DescribeUnused`, and has its bindings.
Placements findPlacements(const ir::Module &M, const Places &Map);

} // namespace hlslspv::server
