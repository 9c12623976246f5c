/// Writes a function's structured regions as SPIR-V blocks.
#pragma once

#include "Declarations.h"

namespace hlslspv::writer {

/// What the writing of every function shares.
struct WriterContext {
  Declarations &Decls;
  Features &Needs;
  DiagnosticSink &Diags;
};

void writeFunction(const ir::Function &F, WriterContext &Ctx, Section &Out);

} // namespace hlslspv::writer
