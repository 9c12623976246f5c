/// Runs other programs.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

namespace hlslspv {

/// Runs \p Words in \p Folder, and gives the exit status. \p See gets standard
/// output as it comes, and \p Errors gets standard error at the end.
llvm::Expected<int> runProgram(llvm::ArrayRef<std::string> Words,
                               llvm::StringRef Folder,
                               llvm::function_ref<void(llvm::StringRef)> See,
                               llvm::raw_ostream &Errors);

} // namespace hlslspv
