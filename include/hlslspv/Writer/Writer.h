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
/// Requires: the IR's own types and opcodes are gone, but for control flow and
///           inline SPIR-V.
/// Returns no words after an error. Debug information needs \p Sources.
std::vector<uint32_t> writeModule(ir::Module &M, const Options &Opts,
                                  DiagnosticSink &Diags,
                                  const SourceMap *Sources = nullptr);

} // namespace hlslspv
