/// The classes that DxcCreateInstance makes.
#pragma once

#include "Object.h"

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace hlslspv::dxc {

Status createCompiler(const Guid &Wanted, void **Out);
Status createValidator(const Guid &Wanted, void **Out);
Status createUtils(const Guid &Wanted, void **Out);
Status createArguments(const Guid &Wanted, void **Out);

/// One list from the separate parameters of the older interface. Null if a
/// string is missing.
Ref<IArguments> joinArguments(WideText Name, WideText Entry, WideText Profile,
                              llvm::ArrayRef<WideText> Args,
                              llvm::ArrayRef<Define> Defines);

/// Makes an object of the real DXC's library. Returns null if that cannot be
/// done, and says why in \p Failure.
void *createInRealLibrary(const Guid &Class, const Guid &Wanted,
                          std::string &Failure);

} // namespace hlslspv::dxc
