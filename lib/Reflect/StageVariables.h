/// Writes an entry point's inputs and outputs in the reflection JSON.
#pragma once

#include "hlslspv/Basic/JSONWriter.h"
#include "hlslspv/IR/Module.h"

namespace hlslspv::reflect {

/// Writes the attributes "inputs" and "outputs" of an entry point's object.
/// Transforms/Stage/PreviousStage.cpp reads the latter.
void writeStageVariables(JSONWriter &Out, const ir::Module &M,
                         const ir::EntryPoint &Entry);

} // namespace hlslspv::reflect
