/// Validates and disassembles SPIR-V, through SPIRV-Tools.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstdint>
#include <string>

namespace hlslspv {

class DiagnosticSink;
struct Options;

/// Checks a module under the target environment and the layout rules of \p
/// Opts, and reports an invalid one as an error. Where the fault is a buffer's
/// layout, \p ExplainLayout may report its cause instead, and says if it did.
bool validateModule(llvm::ArrayRef<uint32_t> Words, const Options &Opts,
                    DiagnosticSink &Diags,
                    llvm::function_ref<bool()> ExplainLayout = nullptr);

std::string disassembleModule(llvm::ArrayRef<uint32_t> Words,
                              const Options &Opts);

} // namespace hlslspv
