#include "Startup.h"

#include "hlslspv/Basic/Limits.h"

#include "llvm/Support/Alignment.h"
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
  constexpr size_t HugePage = 2 << 20;
  constexpr size_t MoreThanIsFree = 256 << 10;
  mallopt(M_TOP_PAD, Step);
  mallopt(M_MMAP_THRESHOLD, Step / 4);

  // Two blocks that are never touched: the first makes the heap take its step,
  // and the second skips to the start of a huge page.
  static void *volatile Skipped[2];
  Skipped[0] = malloc(MoreThanIsFree);
  char *Next = static_cast<char *>(Skipped[0]) + MoreThanIsFree;
  const size_t Gap = llvm::offsetToAlignedAddr(Next, llvm::Align(HugePage));
  madvise(Next + Gap, Step - HugePage, MADV_HUGEPAGE);
  Skipped[1] = malloc(Gap);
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
