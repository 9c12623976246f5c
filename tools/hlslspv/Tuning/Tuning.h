/// Sets the process up for speed. A small shader's time would mostly go to
/// loading libraries and to page faults; see docs/dev/performance.md.
#pragma once

namespace hlslspv {

/// CMake's option of that name. Without it, nothing in this folder is built.
inline constexpr bool IsTuned = HLSLSPV_TUNE_STARTUP;

/// Lets the heap grow in large steps, and in huge pages.
void prepareHeapForOneJob();

/// Has each thread keep the memory that one job frees for its next.
void prepareHeapForManyJobs();

} // namespace hlslspv
