/// Sets the process up for speed. A small shader's time would mostly go to
/// loading libraries and to page faults; see docs/performance.md.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace hlslspv {

/// Lets the heap grow in large steps, and in huge pages.
void prepareHeapForOneJob();

/// Has each thread keep the memory that one job frees for its next.
void prepareHeapForManyJobs();

/// Gives \p Run `limits::StackBytes` of stack. It starts no thread, whose start
/// and end would each wait for a sleeping core.
void callOnLargeStack(llvm::function_ref<void()> Run);

} // namespace hlslspv
