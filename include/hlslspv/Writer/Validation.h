/// Validates and disassembles SPIR-V, through SPIRV-Tools.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>
#include <string>

namespace hlslspv {

class DiagnosticSink;
struct Options;

/// Checks a module under the target environment and the layout rules of \p
/// Opts, and reports an invalid one as an error.
bool validateModule(llvm::ArrayRef<uint32_t> Words, const Options &Opts,
                    DiagnosticSink &Diags);

std::string disassembleModule(llvm::ArrayRef<uint32_t> Words,
                              const Options &Opts);

} // namespace hlslspv
