/// Stacks for compilations. Under a limit on address space they start small,
/// and they grow in place as far as an input needs.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>
#include <optional>

namespace hlslspv {

/// The bytes that the process may map, as `ulimit -v` or `ulimit -d` sets them.
std::optional<uint64_t> memoryLimit();

/// Whether that much more memory could be mapped now.
bool hasRoomFor(size_t Bytes);

/// The size that a stack starts with.
size_t initialStackBytes();

/// A thread with such a stack, and with the default floating-point modes. The
/// destructor waits for its end.
class CompilerThread {
public:
  /// Null if memory is short. \p Run must outlive the thread.
  static std::unique_ptr<CompilerThread> start(llvm::function_ref<void()> Run);
  virtual ~CompilerThread() = default;
};

/// Runs \p Run on such a stack, or returns false if memory is short. It starts
/// no thread, whose start and end would each wait for a sleeping core. The
/// sanitizers cannot follow it.
bool callOnCompilerStack(llvm::function_ref<void()> Run);

/// Makes room for the deepest statement or expression. A recursion that no
/// limit bounds, such as one along calls, must call this at each level.
void ensureSufficientStack();

/// Gives back what this thread's stack has grown by, once it is shallow again.
void shrinkStack();

} // namespace hlslspv
