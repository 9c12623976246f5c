/// Turns a geometry shader's Append and RestartStrip into SPIR-V's forms.
#pragma once

#include "Signature.h"

namespace hlslspv::stage {

/// A stream parameter, whose value is its position among all in the module.
struct Stream {
  FlatParameter Vertex;
  /// Its position among those of its own shader.
  uint32_t Number;
};

void expandAppends(ir::Module &M, PassContext &Ctx, Repacker &Packer,
                   llvm::ArrayRef<Stream> Streams);

} // namespace hlslspv::stage
