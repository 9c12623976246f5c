/// Decides which unread inputs `-fspv-preserve-interface` keeps.
#pragma once

#include <cstdint>

namespace hlslspv {
struct PassContext;
namespace ir {
class Module;
} // namespace ir
} // namespace hlslspv

namespace hlslspv::stage {

enum class KeptInputs : uint8_t {
  None,
  /// Those that the previous stage, or the vertex buffers, are matched against.
  Matched,
  /// Built-ins and hit attributes too.
  All,
};

/// Requires: the module is as lowering left it.
KeptInputs keptInputs(ir::Module &M, const PassContext &Ctx);

} // namespace hlslspv::stage
