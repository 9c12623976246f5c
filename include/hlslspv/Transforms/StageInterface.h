/// Describes a finished entry point's inputs and outputs for reflection.
#pragma once

#include "hlslspv/Basic/JSONWriter.h"

namespace hlslspv {

namespace ir {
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

/// Writes the attributes "inputs" and "outputs" of an entry point's object.
///
/// A built-in is {"builtIn": "Position"}. Any other variable has "name",
/// "semantic", "type" (of one vertex) and "location", and where they apply
/// "component", "index", "perPatch" and "perPrimitive".
void writeStageVariables(JSONWriter &Out, const ir::Module &M,
                         const ir::EntryPoint &Entry);

} // namespace hlslspv
