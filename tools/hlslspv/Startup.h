/// Sets the process up for speed. A small shader's time would mostly go to
/// loading libraries and to page faults; see docs/dev/performance.md.
#pragma once

namespace hlslspv {

/// Lets the heap grow in large steps, and in huge pages.
void prepareHeapForOneJob();

/// Has each thread keep the memory that one job frees for its next, or
/// under a limit on memory has the threads share it.
void prepareHeapForManyJobs();

} // namespace hlslspv
