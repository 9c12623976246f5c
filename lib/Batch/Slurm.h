/// Runs the shards of a batch as a Slurm job array.
#pragma once

#include "JobList.h"

namespace hlslspv::batch {

/// Submits the shards that have work left, waits, and prints what they printed.
/// Returns whether all of them succeeded.
llvm::Expected<bool> runOnSlurm(const JobList &Jobs, const BatchOptions &Opts,
                                llvm::StringRef Program,
                                llvm::raw_ostream &Errors);

} // namespace hlslspv::batch
