/// Compiles many jobs in one process, or has Slurm do so in several.
#pragma once

#include "hlslspv/Frontend/Invocation.h"

namespace hlslspv {

/// Does what \p Opts asks, and returns whether every job succeeded. \p Program
/// is the absolute path of the running compiler. This takes over the process's
/// signals, so it is for a `main`.
bool runBatch(const BatchOptions &Opts, llvm::StringRef Program,
              llvm::raw_ostream &Out, llvm::raw_ostream &Errors);

} // namespace hlslspv
