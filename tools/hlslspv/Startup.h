/// Shortens the life of a process that compiles one shader. Most of it would go
/// to loading libraries and to page faults; see docs/performance.md.
#pragma once

namespace hlslspv {

/// Lets the heap grow in large steps, and in huge pages once it is large.
void prepareHeapForOneJob();

/// Loads SPIRV-Tools, unless that has happened; its functions do so too. Ends
/// the process with a message if the library is missing.
void loadSpirvTools();

} // namespace hlslspv
