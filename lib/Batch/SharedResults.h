/// Compiles once the permutations that preprocess to the same tokens.
#pragma once

#include "BoundedCache.h"

#include "hlslspv/Frontend/Compile.h"

#include <future>

namespace hlslspv::batch {

class SharedResults {
public:
  /// Gives what `hlslspv::compile` would. Jobs with the same \p FamilyKey must
  /// differ only in their macros and in the names of their outputs.
  CompileResult compile(const Invocation &Job, Host Caller,
                        llvm::StringRef FamilyKey, bool &WasShared);

private:
  /// Filled by the first job with some tokens; with nothing if the others have
  /// to compile for themselves.
  struct Slot {
    std::atomic_flag IsTaken;
    std::promise<std::optional<CompileResult>> Promise;
    std::shared_future<std::optional<CompileResult>> Result =
        Promise.get_future();
  };

  static constexpr size_t MaxBytes = 8 << 20;
  BoundedCache<Slot> Slots{MaxBytes};
};

} // namespace hlslspv::batch
