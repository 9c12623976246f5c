/// Runs a SPIR-V job that comes through DXC's interface.
#pragma once

#include "Result.h"

#include "llvm/ADT/ArrayRef.h"

namespace hlslspv::dxc {

/// Reads included files only through \p Includes, which may be null, and writes
/// no file.
Ref<Result> runJob(const Buffer &Source, llvm::ArrayRef<const char *> Args,
                   IIncludeHandler *Includes);

} // namespace hlslspv::dxc
