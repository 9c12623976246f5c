#include "Fuzzer.h"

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
