/// Reads the outputs of the previous stage from its reflection JSON.
#pragma once

#include "hlslspv/IR/Module.h"
#include "hlslspv/Layout/Layout.h"
#include "llvm/Support/Error.h"

namespace hlslspv::stage {

/// An output that has a location.
struct PreviousOutput {
  std::string Semantic;
  /// D3D's index of its first register. A file may have neither this nor
  /// shapes, and its outputs then connect only whole.
  std::optional<uint32_t> SemanticIndex;
  /// Of one vertex, as `hlslTypeName` gives it.
  std::string TypeName;
  /// The type of an array or a matrix; anything else is one register.
  std::optional<DeclaredType> Shape;
  uint32_t Location = 0;
  uint32_t Component = 0;
  bool PerPatch = false;
  bool PerPrimitive = false;
};

/// The shapes' types are made in \p M.
llvm::Expected<std::vector<PreviousOutput>>
readPreviousOutputs(ir::Module &M, llvm::StringRef Text);

} // namespace hlslspv::stage
