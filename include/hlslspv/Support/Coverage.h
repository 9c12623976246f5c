/// Logs which entries of a table the tests reach; see docs/dev/testing.md.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace hlslspv {

/// If the variable HLSLSPV_COVERAGE names a folder, appends \p Key to the file
/// \p Kind there as one line, once for each process.
void logCoverage(llvm::StringRef Kind, const llvm::Twine &Key);

} // namespace hlslspv

/// Like an assertion, it is not even evaluated in a shipped build.
#ifdef NDEBUG
#define HLSLSPV_COVER(Kind, Key) ((void)0)
#else
#define HLSLSPV_COVER(Kind, Key) ::hlslspv::logCoverage(Kind, Key)
#endif
