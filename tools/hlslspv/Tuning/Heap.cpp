#include "Tuning.h"

#include "hlslspv/Support/Stack.h"

#include "llvm/Support/Alignment.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace hlslspv {

void prepareHeapForOneJob() {
#ifdef __GLIBC__
  constexpr int Step = 64 << 20;
  // A step that does not fit would fail an allocation that does.
  if (memoryLimit().value_or(UINT64_MAX) / 16 < Step)
    return;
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
  if (memoryLimit())
    return;
  constexpr int Kept = 32 << 20;
  mallopt(M_TOP_PAD, Kept);
  mallopt(M_TRIM_THRESHOLD, 2 * Kept);
  mallopt(M_MMAP_THRESHOLD, Kept / 2);
#endif
}

} // namespace hlslspv
