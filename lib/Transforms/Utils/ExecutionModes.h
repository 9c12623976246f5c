/// Finds and adds an entry point's execution modes.
#pragma once

#include "hlslspv/IR/Function.h"

namespace hlslspv::ir {

inline bool hasMode(const EntryPoint &Entry, spv::ExecutionMode First,
                    spv::ExecutionMode Last) {
  return llvm::any_of(Entry.Modes, [&](const ExecutionMode &M) {
    return M.Mode >= First && M.Mode <= Last;
  });
}

/// An entry point has one interlock mode, so the first stays.
inline void addInterlock(EntryPoint &Entry, spv::ExecutionMode Mode) {
  using enum spv::ExecutionMode;
  if (!hasMode(Entry, PixelInterlockOrderedEXT,
               ShadingRateInterlockUnorderedEXT))
    Entry.Modes.push_back({Mode});
}

} // namespace hlslspv::ir
