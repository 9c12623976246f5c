/// Writes a function's structured regions as SPIR-V blocks.
#pragma once

#include "DebugWriter.h"

namespace hlslspv::writer {

/// What the writing of every function shares.
struct WriterContext {
  Declarations &Decls;
  Features &Needs;
  DiagnosticSink &Diags;
  DebugWriter &Debug;
};

/// Whether \p I is inline SPIR-V that stands for a mode of the entry points
/// that reach it.
bool isExecutionMode(const ir::Instruction &I);

void writeFunction(const ir::Function &F, WriterContext &Ctx, Section &Out);

} // namespace hlslspv::writer
