/// Traces a module that breaks Vulkan's layout rules to the explicit offsets
/// that cause it.
#pragma once

#include "hlslspv/IR/Type.h"
#include <string>
#include <vector>

namespace hlslspv {

struct Options;
namespace ir {
class Module;
} // namespace ir

/// Outlives the module that it was found in.
struct MisplacedMember {
  Location Loc;
  std::string Name;
  /// The member before it in the buffer; empty for the first.
  std::string Previous;
  uint32_t Offset = 0;
  uint32_t Alignment = 0;
  /// Whether it is aligned, but crosses a 16-byte boundary.
  bool Straddles = false;

  void report(DiagnosticSink &Diags) const;
};

/// The members of \p M's storage types whose explicit offsets the rules of
/// \p Opts forbid. They are errors only if the validator agrees.
std::vector<MisplacedMember> findMisplacedMembers(ir::Module &M,
                                                  const Options &Opts);

} // namespace hlslspv
