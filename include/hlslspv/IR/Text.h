/// The IR as text, which docs/dev/ir.md describes.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <string>

namespace hlslspv::ir {

class Module;
class Type;

/// Prints all but source locations and scopes. Copes with ill-formed modules.
void print(const Module &M, llvm::raw_ostream &OS);

/// A type as `print` spells it, for messages.
std::string typeName(const Type *Ty);

/// Reads what `print` prints. An error starts with "line:column: ".
llvm::Expected<std::unique_ptr<Module>> parseModule(llvm::StringRef Text);

} // namespace hlslspv::ir
