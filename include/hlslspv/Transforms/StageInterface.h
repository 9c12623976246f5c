/// Describes a finished entry point's inputs and outputs for reflection.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace hlslspv {

namespace ir {
class GlobalVariable;
class Module;
class Type;
struct EntryPoint;
} // namespace ir

/// The version of the reflection JSON that is written, and read for linking.
inline constexpr int ReflectionVersion = 1;

/// The semantics that start with "SV_", some more than once.
std::vector<llvm::StringRef> systemValueNames();

/// In HLSL's words: "float3", "uint16_t2[4]", "{float,int}[2]".
std::string hlslTypeName(const ir::Type *Ty);

/// The global variables that an entry point lists or uses, in the module's
/// order.
std::vector<const ir::GlobalVariable *>
variablesOf(const ir::Module &M, const ir::EntryPoint &Entry);

} // namespace hlslspv
