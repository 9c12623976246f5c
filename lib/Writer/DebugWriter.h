/// Writes the debug information that goes with functions and variables.
#pragma once

#include "Declarations.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Writer/SourceMap.h"
#include <memory>

namespace hlslspv::writer {

/// Told what is being written, it adds the instructions that describe it. This
/// base adds none.
class DebugWriter {
public:
  /// The writer of what \p Opts asks for: nothing, lines or rich information.
  static std::unique_ptr<DebugWriter> create(Declarations &Decls,
                                             const DebugOptions &Opts,
                                             const SourceMap *Sources,
                                             Section &Functions);
  virtual ~DebugWriter() = default;

  virtual void describeGlobal(const ir::GlobalVariable &) {}
  virtual void describeEntryPoint(const ir::EntryPoint &) {}
  /// Called after the function's variables.
  virtual void startFunction(const ir::Function &) {}
  /// A position lasts only to the end of its block.
  virtual void startBlock() {}
  /// Called before the instruction, where a block is open and past its phis.
  virtual void describe(const ir::Instruction &) {}
};

std::unique_ptr<DebugWriter> createRichDebugWriter(Declarations &Decls,
                                                   const DebugOptions &Opts,
                                                   const SourceMap &Sources,
                                                   Section &Functions);

} // namespace hlslspv::writer
