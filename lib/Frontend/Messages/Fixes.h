/// Applies the fixes that diagnostics propose.
#pragma once

#include "hlslspv/Frontend/Compile.h"

namespace hlslspv {

/// The new text of each file with a fix. The fixes of notes are guesses, and
/// are left out, as is one that overlaps an earlier one.
std::vector<FixedFile> applyFixes(llvm::ArrayRef<Message> Messages,
                                  const Invocation &Job,
                                  llvm::vfs::FileSystem &Files,
                                  DiagnosticSink &Diags);

} // namespace hlslspv
