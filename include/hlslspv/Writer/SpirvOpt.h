/// Serves -Oconfig through SPIRV-Tools' optimizer.
#pragma once

#include <cstdint>
#include <vector>

namespace hlslspv {

class DiagnosticSink;
struct Options;

/// Runs the passes that `OptimizationOptions::SpirvOptFlags` name. A shared
/// library is loaded here, so that other jobs do not pay for it.
void runSpirvOpt(std::vector<uint32_t> &Words, const Options &Opts,
                 DiagnosticSink &Diags);

} // namespace hlslspv
