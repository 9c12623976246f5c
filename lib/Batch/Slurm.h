/// Runs the shards of a batch as Slurm job arrays.
#pragma once

#include "JobGraph.h"

namespace hlslspv::batch {

/// Submits the shards that have work left, waits, and prints what they printed.
/// Returns whether all of them succeeded.
llvm::Expected<bool> runOnSlurm(const JobGraph &Graph, const BatchOptions &Opts,
                                llvm::StringRef Program, llvm::raw_ostream &Out,
                                llvm::raw_ostream &Errors);

} // namespace hlslspv::batch
