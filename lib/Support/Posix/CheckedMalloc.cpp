/// Clang uses LLVM's memory buffers without asking whether `malloc` gave one.
/// The linker sends the calls of our own code and LLVM's here, and no host's.
#include "hlslspv/Support/Recovery.h"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void *__real_malloc(size_t Bytes);

extern "C" void *__wrap_malloc(size_t Bytes) {
  void *Block = __real_malloc(Bytes);
  if (!Block) [[unlikely]]
    hlslspv::abandonForLackOfMemory();
  return Block;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
