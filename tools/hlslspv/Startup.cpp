#include "Startup.h"

#include "hlslspv/Basic/Limits.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/thread.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>
#endif

namespace hlslspv {

void prepareHeapForOneJob() {
#ifdef __GLIBC__
  constexpr int Step = 64 << 20;
  constexpr uintptr_t HugePage = 2 << 20;
  // More than the heap has free, so that it takes its first step. That must
  // write nothing to a huge page, which would then stay in small ones.
  constexpr uintptr_t FirstBlock = 152 << 10;
  constexpr uintptr_t InSmallPages = FirstBlock + (8 << 10);
  mallopt(M_TOP_PAD, Step);
  mallopt(M_MMAP_THRESHOLD, Step / 4);

  // The heap goes on that far below the start of a huge page.
  char *End = static_cast<char *>(sbrk(0));
  const auto Address = reinterpret_cast<uintptr_t>(End);
  const uintptr_t Gap =
      llvm::alignTo(Address + InSmallPages, HugePage) - InSmallPages - Address;
  sbrk(static_cast<intptr_t>(Gap));
  void *volatile FirstStep = malloc(FirstBlock);
  free(FirstStep);
  madvise(End + Gap + InSmallPages, Step - HugePage, MADV_HUGEPAGE);
#endif
}

void prepareHeapForManyJobs() {
#ifdef __GLIBC__
  constexpr int Kept = 32 << 20;
  mallopt(M_TOP_PAD, Kept);
  mallopt(M_TRIM_THRESHOLD, 2 * Kept);
  mallopt(M_MMAP_THRESHOLD, Kept / 2);
#endif
}

void callOnLargeStack(llvm::function_ref<void()> Run) {
// The sanitizers cannot follow a switch of stacks.
#if defined(__GLIBC__) && !LLVM_ADDRESS_SANITIZER_BUILD &&                     \
    !LLVM_THREAD_SANITIZER_BUILD
  void *Stack = mmap(nullptr, limits::StackBytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (Stack == MAP_FAILED)
    llvm::report_bad_alloc_error("no memory for the stack");
  mprotect(Stack, getpagesize(), PROT_NONE);
  ucontext_t Caller, Callee;
  getcontext(&Callee);
  Callee.uc_stack = {.ss_sp = Stack, .ss_size = limits::StackBytes};
  Callee.uc_link = &Caller;
  // A context's function can portably take only integers.
  static llvm::function_ref<void()> Pending;
  Pending = Run;
  makecontext(&Callee, [] { Pending(); }, 0);
  swapcontext(&Caller, &Callee);
#else
  llvm::thread(std::optional(limits::StackBytes), Run).join();
#endif
}

} // namespace hlslspv
