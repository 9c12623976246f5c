#include "Fuzzer.h"

#include "llvm/Support/ErrorHandling.h"

void hlslspv::checkForOwnFault(llvm::StringRef Output, llvm::StringRef Input) {
  // A message may quote the input.
  auto Says = [&](llvm::StringRef Words) {
    return Output.contains(Words) && !Input.contains(Words);
  };
  bool MayHaveInlineSpirv = Input.contains("vk::ext_") ||
                            Input.contains("Spirv") || Input.contains("vk/");
  if (Says("compiler bug:") || Says("internal compiler error") ||
      (Says("the generated SPIR-V is invalid") && !MayHaveInlineSpirv))
    llvm::reportFatalInternalError(Output);
}

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  hlslspv::fuzz({Data, Size});
  return 0;
}

/// LLVM's archives are not instrumented, so they never unpoison what its
/// allocators' inline code has poisoned.
extern "C" [[gnu::visibility("default")]] const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
