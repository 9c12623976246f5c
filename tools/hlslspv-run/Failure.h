/// Ends the tool with a message.
#pragma once

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace hlslspv::run {

inline void reportError(const llvm::Twine &Where, const llvm::Twine &Message) {
  llvm::outs().flush();
  llvm::errs() << Where << ": error: " << Message << '\n';
}

/// Skips exit handlers, since the Vulkan driver's threads may still be running.
[[noreturn]] inline void failAt(const llvm::Twine &Where,
                                const llvm::Twine &Message) {
  reportError(Where, Message);
  llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
}

[[noreturn]] inline void fail(const llvm::Twine &Message) {
  failAt("hlslspv-run", Message);
}

} // namespace hlslspv::run
