/// Settings of the whole process, for the programs that own theirs.
#pragma once

namespace hlslspv {

/// A write past the limit on a file's size then fails and says why, instead of
/// ending the process.
void surviveFileSizeLimit();

/// Has \p Handler called on Ctrl-C, or on a write to a closed pipe, in place of
/// ending the process. It may run as a signal handler.
void setInterruptHandler(void (*Handler)());

/// Under a limit on memory, has threads share their heaps, each of which
/// reserves many addresses.
void fitHeapsToMemoryLimit();

} // namespace hlslspv
