/// What becomes of a run's results: they are printed, checked or saved.
#pragma once

#include "Resources.h"

namespace hlslspv::run {

void printResults(const Resources &Store);

/// Reports each `expect` that fails, naming `Module`; true if none does.
bool checkResults(const Resources &Store, llvm::StringRef Module);

/// Saves the first target, or the last texture if there is no target.
void savePng(const Resources &Store, llvm::StringRef Path);

} // namespace hlslspv::run
