/// Writes diagnostics in SARIF 2.1.0, the format of static analysis tools.
#pragma once

#include "hlslspv/Frontend/Message.h"

namespace hlslspv {

/// Clang's own SARIF printer drops fixes, and does not attach notes.
std::string formatSarif(llvm::ArrayRef<Message> Messages);

} // namespace hlslspv
