/// Turns the IR into SPIR-V.
#pragma once

#include <cstdint>
#include <vector>

namespace hlslspv {

class DiagnosticSink;
class SourceMap;
struct Options;

namespace ir {
class Module;
} // namespace ir

/// Writes the entry points, the exported functions, the preserved variables and
/// what those reach, with the capabilities and extensions that they need.
/// What is left of the IR's own types and opcodes gets an error, but for
/// control flow, inline SPIR-V and debug values. Returns no words after an
/// error. Debug information needs \p Sources.
std::vector<uint32_t> writeModule(ir::Module &M, const Options &Opts,
                                  DiagnosticSink &Diags,
                                  const SourceMap *Sources = nullptr);

} // namespace hlslspv
