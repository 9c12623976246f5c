#include "Fuzzer.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/xxhash.h"

void hlslspv::checkForOwnFault(llvm::StringRef Output, llvm::StringRef Input) {
  // A message may quote the input.
  auto Says = [&](llvm::StringRef Words) {
    return Output.contains(Words) && !Input.contains(Words);
  };
  bool MayHaveInlineSpirv = Input.contains("vk::ext_") ||
                            Input.contains("vk::spvexecutionmode") ||
                            Input.contains("Spirv") || Input.contains("vk/");
  if (Says("compiler bug:") || Says("internal compiler error") ||
      (Says("the generated SPIR-V is invalid") && !MayHaveInlineSpirv))
    llvm::reportFatalInternalError(Output);
}

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  bool IsKept = hlslspv::fuzz({Data, Size}) || !hlslspv::HasReadSeeds ||
                llvm::xxh3_64bits(llvm::StringRef(Data, Size)) % 32 == 0;
  return IsKept ? 0 : -1;
}

/// LLVM's archives are not instrumented, so they never unpoison what its
/// allocators' inline code has poisoned. The other options double the speed.
extern "C" [[gnu::visibility("default")]] const char *__asan_default_options() {
  return "allow_user_poisoning=0:detect_stack_use_after_return=0:"
         "malloc_context_size=0:quarantine_size_mb=32";
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
