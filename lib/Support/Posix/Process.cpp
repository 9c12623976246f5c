#include "hlslspv/Support/Process.h"

#include "hlslspv/Support/Stack.h"

#include "llvm/Support/Signals.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hlslspv {

void surviveFileSizeLimit() { std::signal(SIGXFSZ, SIG_IGN); }

void setInterruptHandler(void (*Handler)()) {
  llvm::sys::SetInterruptFunction(Handler);
  // LLVM's handler for pipes would serve only the first write.
  static std::atomic<void (*)()> OnClosedPipe;
  OnClosedPipe = Handler;
  std::signal(SIGPIPE, [](int) { OnClosedPipe.load()(); });
}

void fitHeapsToMemoryLimit() {
#ifdef __GLIBC__
  // Each arena reserves 64 MB of addresses. They get an eighth.
  constexpr uint64_t BytesPerArena = 512 << 20, Enough = 1024;
  if (std::optional<uint64_t> Limit = memoryLimit())
    mallopt(M_ARENA_MAX,
            int(std::clamp<uint64_t>(*Limit / BytesPerArena, 1, Enough)));
#endif
}

} // namespace hlslspv
